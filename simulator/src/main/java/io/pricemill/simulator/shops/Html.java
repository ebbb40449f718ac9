package io.pricemill.simulator.shops;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Currency;
import java.util.function.Function;

/** The pages that a person sees. */
public final class Html {
    private Html() {}

    static String homePage(Store store, Function<Item, String> productPath) {
        String links = store.items().stream()
                .map(item -> "<li><a href=\"" + productPath.apply(item) + "\">" + escape(item.name()) + "</a></li>")
                .collect(joining("\n"));
        return page("Simulated shop", "<ul>" + links + "</ul>");
    }

    static String productPage(Item item, String url, Currency currency) {
        String offers = item.variants().stream()
                .map(variant -> offer(variant, currency))
                .collect(joining("\n"));
        return page(item.name(), """
                <p>%s</p>
                <ul>%s</ul>
                <script type="application/ld+json">%s</script>
                """.formatted(escape(item.brand()), offers, JsonLd.of(item, url, currency)));
    }

    static String notFoundPage() {
        return page("Page not found", "");
    }

    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    private static String offer(Item.Variant variant, Currency currency) {
        BigDecimal listPrice = variant.listPrice();
        return "<li>%s <b>%s %s</b>%s, %s</li>"
                .formatted(
                        escape(variant.label()),
                        variant.price().toPlainString(),
                        currency.getCurrencyCode(),
                        listPrice == null ? "" : " <s>" + listPrice.toPlainString() + "</s>",
                        variant.inStock() ? "in stock" : "sold out");
    }

    private static String page(String title, String content) {
        return """
                <!doctype html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s</title>
                <style>body { font: 1rem/1.6 system-ui, sans-serif; max-width: 40rem; margin: 2rem auto }</style>
                </head>
                <body>
                <h1>%1$s</h1>
                %2$s
                <footer>This shop is simulated. Its products and prices are made up.</footer>
                </body>
                </html>
                """.formatted(escape(title), content);
    }
}
