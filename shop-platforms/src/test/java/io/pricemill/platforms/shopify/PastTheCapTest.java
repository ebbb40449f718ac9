package io.pricemill.platforms.shopify;

import static io.pricemill.platforms.MemoryShop.offers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.Reply;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A shop of 25,300 products, whose own list answers 400 from page 101 on. */
class PastTheCapTest {

    private static final int PRODUCTS = 25_300;

    private final MemoryShop shop = new MemoryShop();

    @BeforeEach
    void listUpToTheCap() {
        for (int page = 1; page <= 100; page++) {
            shop.serve("/products.json?limit=250&page=" + page, list(page * 250 - 249, page * 250));
        }
        shop.fail("/products.json?limit=250&page=101", Reply.Failure.REFUSED, 400);
    }

    @Test
    void theRefusalIsNotTheEnd() {
        assertThatThrownBy(() -> new Shopify().list(shop))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("at most 25000");
    }

    @Test
    void collectionsSupplyTheRest() {
        shop.serve("/meta.json", "{\"currency\":\"CAD\",\"published_products_count\":" + PRODUCTS + "}")
                .serve("/collections.json?limit=250&page=1", "{\"collections\":[{\"handle\":\"new\"}]}")
                .serve("/collections/new/products.json?limit=250&page=1", list(24_951, 25_200))
                .serve("/collections/new/products.json?limit=250&page=2", list(25_201, PRODUCTS));

        assertWholeInCanadianDollars();
    }

    @Test
    void theSitemapSuppliesWhatNoCollectionHolds() {
        String pages = IntStream.rangeClosed(1, PRODUCTS)
                .mapToObj(id -> "<url><loc>https://shop.example/products/p" + id + "</loc></url>")
                .collect(Collectors.joining());
        shop.serve("/meta.json", "{\"currency\":\"CAD\"}").serve("/sitemap.xml", "<urlset>" + pages + "</urlset>");
        for (int id = 25_001; id <= PRODUCTS; id++) {
            shop.serve("/products/p" + id + ".json?currency=CAD", "{\"product\":" + product(id) + "}");
        }

        assertWholeInCanadianDollars();
        assertThat(shop.visited).hasSize(300);
    }

    private void assertWholeInCanadianDollars() {
        List<Offer> offers = offers(shop.crawl(new Shopify()));

        assertThat(offers.stream().map(Offer::id).distinct().count()).isEqualTo(PRODUCTS);
        assertThat(offers.stream().map(Offer::currency).distinct()).containsExactly("CAD");
    }

    private static String list(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(PastTheCapTest::product)
                .collect(Collectors.joining(",", "{\"products\":[", "]}"));
    }

    private static String product(int id) {
        return """
                {"id":%d,"title":"Item","handle":"p%1$d","variants":[{"id":%1$d,"price":"5.00"}]}""".formatted(id);
    }
}
