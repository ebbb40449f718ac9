package io.pricemill.simulator.shops;

import static io.pricemill.simulator.Client.get;
import static io.pricemill.simulator.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SimulatedShopTest {
    private static final String STORE_API = "/wp-json/wc/store/v1/products";
    private static final Item FIG = new Item(
            7,
            "Acme",
            "Fig </script>",
            List.of(
                    new Item.Variant(71, "50ml", new BigDecimal("40.50"), new BigDecimal("45"), true, "9520000000509"),
                    new Item.Variant(72, "100ml", new BigDecimal("70"), null, false, null)));

    @Test
    void shopifyCapsAPageAt250AndEndsWithAnEmptyOne() {
        try (var shop = SimulatedShop.shopify(Items.numbered(300))) {
            assertThat(pageSizes(shop, 3)).containsExactly(250, 50, 0);
        }
    }

    @Test
    void pagesCanBeShortAndTheLastCanRepeat() {
        try (var shop = SimulatedShop.shopify(Items.numbered(500))) {
            shop.pageSizes(211, 235).repeatLastPage();
            assertThat(pageSizes(shop, 5)).containsExactly(211, 235, 54, 54, 54);
        }
    }

    @Test
    void shopifyRefusesToPagePast25000() {
        try (var shop = SimulatedShop.shopify(Items.numbered(1))) {
            assertThat(get(shop.url(), "/products.json?limit=250&page=100").statusCode())
                    .isEqualTo(200);
            assertThat(get(shop.url(), "/products.json?limit=250&page=101").statusCode())
                    .isEqualTo(400);
        }
    }

    @Test
    void shopifyNamesItsCurrencyOnlyInMetaJson() {
        try (var shop = SimulatedShop.shopify(List.of(FIG)).currency("EUR")) {
            assertThat(get(shop.url(), "/products.json").body()).doesNotContain("EUR", "9520000000509");
            assertThat(json(get(shop.url(), "/meta.json")).path("currency").asString())
                    .isEqualTo("EUR");
        }
    }

    @Test
    void wooCommerceGivesTotalsAndRefusesPagesOver100() {
        try (var shop = SimulatedShop.wooCommerce(Items.numbered(230))) {
            var last = get(shop.url(), STORE_API + "?per_page=100&page=3&orderby=id&order=asc");

            assertThat(json(last).at("/0/id").asInt()).isEqualTo(201);
            assertThat(last.headers().firstValue("X-WP-Total")).hasValue("230");
            assertThat(last.headers().firstValue("X-WP-TotalPages")).hasValue("3");
            assertThat(get(shop.url(), STORE_API + "?per_page=101").statusCode())
                    .isEqualTo(400);
        }
    }

    @Test
    void wooCommercePricesVariationsInMinorUnitsOnRequest() {
        try (var shop = SimulatedShop.wooCommerce(List.of(FIG))) {
            JsonNode product = json(get(shop.url(), STORE_API)).path(0);
            JsonNode variations = json(get(shop.url(), STORE_API + "?type=variation&include=72"));

            assertThat(product.at("/prices/price").asString()).isEqualTo("4050");
            assertThat(product.at("/prices/regular_price").asString()).isEqualTo("4500");
            assertThat(variations.size()).isEqualTo(1);
            assertThat(variations.at("/0/prices/price").asString()).isEqualTo("7000");
            assertThat(variations.at("/0/variation").asString()).isEqualTo("Size: 100ml");
        }
    }

    @Test
    void robotsTxtLeadsThroughTheSitemapsToMarkedUpPages() {
        try (var shop = SimulatedShop.sitemap(List.of(FIG))) {
            assertThat(get(shop.url(), "/robots.txt").body()).contains("Sitemap: " + shop.url() + "/sitemap.xml");
            assertThat(get(shop.url(), "/sitemap.xml").body()).contains("/sitemap-products-1.xml");
            assertThat(get(shop.url(), "/sitemap-products-1.xml").body()).contains("<loc>" + shop.productUrl(FIG));
            assertThat(get(shop.productUrl(FIG), shop.productUrl(FIG).getPath()).body())
                    .contains("\"gtin13\":\"9520000000509\"", "<h1>Fig &lt;/script&gt;</h1>")
                    .containsOnlyOnce("</script>");
        }
    }

    @Test
    void anInterceptAnswersUntilItIsCleared() {
        try (var shop = SimulatedShop.shopify(List.of(FIG)).intercept("/products.json", Response.status(403))) {
            assertThat(get(shop.url(), "/products.json?page=1").statusCode()).isEqualTo(403);
            shop.clearIntercepts();
            assertThat(get(shop.url(), "/products.json").statusCode()).isEqualTo(200);
            assertThat(shop.requests())
                    .extracting(Request::target)
                    .containsExactly("/products.json?page=1", "/products.json");
        }
    }

    private static List<Integer> pageSizes(SimulatedShop shop, int pages) {
        return IntStream.rangeClosed(1, pages)
                .mapToObj(page -> json(get(shop.url(), "/products.json?limit=999&page=" + page)))
                .map(body -> body.path("products").size())
                .toList();
    }
}
