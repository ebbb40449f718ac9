package io.pricemill.platforms.accuracy;

import static io.pricemill.platforms.MemoryShop.offers;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Recordings;
import io.pricemill.platforms.markup.ProductPages;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The product pages that Zyte collected and labelled. */
final class LabelledPages {

    record Labelled(String key, Page page, List<BigDecimal> prices) {

        Optional<BigDecimal> read() {
            return offers(ProductPages.read(page)).stream().findFirst().map(Offer::price);
        }

        boolean accepts(BigDecimal price) {
            return prices.stream().anyMatch(accepted -> accepted.compareTo(price) == 0);
        }
    }

    record Score(long right, long answered, long priced) {

        double precision() {
            return (double) right / answered;
        }

        double recall() {
            return (double) right / priced;
        }

        double f1() {
            return 2.0 * right / (answered + priced);
        }
    }

    private LabelledPages() {}

    static List<Labelled> all() {
        return Recordings.json("ground-truth/product-pages.json")
                .propertyStream()
                .map(entry -> labelled(entry.getKey(), entry.getValue()))
                .toList();
    }

    static Score score(List<Labelled> pages) {
        return new Score(
                pages.stream()
                        .filter(page -> page.read().filter(page::accepts).isPresent())
                        .count(),
                pages.stream().filter(page -> page.read().isPresent()).count(),
                pages.stream().filter(page -> !page.prices().isEmpty()).count());
    }

    private static Labelled labelled(String key, JsonNode labels) {
        String url = labels.path("url").asString();
        // The pages were saved in UTF-8, whatever they declare.
        var document = new Document(
                url, "text/html; charset=utf-8", Recordings.html("ground-truth/pages/" + key + ".html.gz"));
        List<BigDecimal> prices = labels.path("price")
                .valueStream()
                .map(price -> new BigDecimal(price.asString().strip()))
                .toList();
        return new Labelled(key, Page.product("sitemap", url, document), prices);
    }
}
