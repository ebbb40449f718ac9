package io.pricemill.platforms.korean;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.markup.Html;
import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.math.BigDecimal;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/**
 * A parsed page of a shop builder, with the places in which builders state facts.
 *
 * @param url the address that answered
 */
public record ShopPage(String url, Element html, Scripts scripts) {
    static final String HIDDEN = ".displaynone, .dn, [hidden], [style~=(?i)display\\s*:\\s*none]";

    private static final Pattern STATED_CURRENCY =
            Pattern.compile("(?:aShopCurrencyInfo\":\\{\"currency_code\":|gdCurrencyCode = )[\"']([A-Z]{3})[\"']");
    private static final Pattern LINE_BREAK = Pattern.compile("(?i)</?br\\s*/?>");
    private static final Pattern STYLING = Pattern.compile("(?i)</?(?:b|strong|font|span|p)(?:\\s[^<>]*)?>");
    private static final int MAX_NAME_LENGTH = 5000;

    static ShopPage of(Document answer) {
        Element html = Html.parse(answer);
        return new ShopPage(answer.url(), html, new Scripts(html));
    }

    public Optional<String> meta(String property) {
        return attribute("meta[property=\"" + property + "\"]", "content");
    }

    /** A form field's value. */
    public Optional<String> input(String name) {
        return attribute("input[name=\"" + name + "\"]", "value");
    }

    /** The first value that is not blank. */
    public Optional<String> attribute(String selector, String name) {
        return html.select(selector).stream()
                .map(element -> element.attr(name).strip())
                .filter(value -> !value.isEmpty())
                .findFirst();
    }

    /** The text beside a label in a table or a definition list. */
    public Optional<String> row(String... labels) {
        List<String> wanted = List.of(labels);
        return html.select("th, dt, li > strong:first-child").stream()
                .filter(label -> wanted.contains(label.text().replaceAll("[\\s:]", "")))
                .filter(label -> label.closest("nav, header, footer, [id^=anchorBoxId], " + HIDDEN) == null)
                .map(Element::nextElementSibling)
                .filter(value -> value != null
                        && value.is("td, dd, div")
                        && value.select("a").size() <= 1)
                .map(Element::text)
                .filter(text -> !text.isBlank())
                .findFirst();
    }

    public @Nullable String brand() {
        return row("브랜드", "브랜드명", "Brand", "BRAND")
                .filter(text -> !text.matches(".*(?:참조|참고)|자체브랜드|-"))
                .orElse(null);
    }

    /** Won, unless the page names another currency. */
    public String currency() {
        return meta("product:price:currency")
                .or(() -> scripts.firstMatch(STATED_CURRENCY))
                .map(ShopText::currency)
                .orElse("KRW");
    }

    /** An amount as it is written for shoppers, such as {@code 12,000원}. */
    public Optional<BigDecimal> written(String text) {
        return PriceText.amount(text, currency()).filter(amount -> amount.signum() > 0);
    }

    /**
     * The product's name: the stated one, or else the page's title without the shop's name.
     *
     * @throws Unreadable if there is neither
     */
    public String name(Optional<String> stated) {
        return stated.or(() -> meta("og:title").map(this::withoutShopName))
                .map(ShopPage::withoutStyling)
                .map(ShopText::title)
                .orElseThrow(() -> new Unreadable("the product has no name"));
    }

    /** Where the product is, by the page's own account if it was saved without its address. */
    String ownAddress() {
        return attribute("link[rel=canonical]", "href")
                .or(() -> meta("og:url"))
                .flatMap(stated -> WebAddress.resolve(url, stated))
                .filter(stated -> stated.getRawPath().length() > 1)
                .map(URI::toString)
                .orElse(url);
    }

    private String withoutShopName(String title) {
        return meta("og:site_name")
                .map(Pattern::quote)
                .map(shop -> title.replaceAll("^" + shop + " [-|:] | [-|:] " + shop + "$", ""))
                .orElse(title);
    }

    // Sellers style names with a few tags. Any other angle bracket is part of the name.
    private static String withoutStyling(String name) {
        String line = LINE_BREAK
                .matcher(name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)))
                .replaceAll(" ");
        return Parser.unescapeEntities(
                line.contains("</") ? STYLING.matcher(line).replaceAll("") : line, true);
    }
}
