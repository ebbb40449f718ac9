package io.pricemill.acceptance;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Rows;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.Shared;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Real shops' answers, served unchanged. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RecordingsTest {
    private static final List<String> SHOPIFY = List.of(
            "elsewedy-products-page1",
            "nilkamal-products",
            "uk-appliances-air-fryer-products",
            "uk-appliances-ninja-products");
    private static final String SIMPLE = "woocommerce/libertysci-products-simple";
    private static final String VARIABLE = "woocommerce/carolinachemical-product-6981";
    private static final String VARIATIONS = "woocommerce/carolinachemical-variations-of-6981";

    private final List<SimulatedShop> shops = new ArrayList<>();
    private Rows offers;

    @BeforeAll
    void crawl(@TempDir Path folder) throws Exception {
        List<String> entries = new ArrayList<>();
        for (String name : SHOPIFY) {
            shops.add(SimulatedShop.shopify(List.of()).intercept("/products.json", recorded("shopify/" + name)));
            entries.add(Operator.shop(name, shops.get(shops.size() - 1)));
        }
        entries.add(Operator.shop("simple", wooCommerce(SIMPLE, Response.status(404))));
        entries.add(Operator.shop("variable", wooCommerce(VARIABLE, recorded(VARIATIONS))));
        entries.add(Operator.shop("no-variations", wooCommerce(VARIABLE, Response.status(403))));
        try (var discord = new FakeDiscord()) {
            var operator = new Operator(folder);
            operator.configure(discord, "", entries.toArray(String[]::new));
            operator.types("run", "--once").exitsWith(0);
            offers = operator.exports("offers");
        }
    }

    @AfterAll
    void closeShops() {
        shops.forEach(SimulatedShop::close);
    }

    @ParameterizedTest
    @FieldSource("SHOPIFY")
    void everyShopifyPriceEqualsTheRecordings(String name) {
        Map<String, String> recorded = json("shopify/" + name)
                .get("products")
                .valueStream()
                .flatMap(product -> product.get("variants").valueStream())
                .filter(variant -> new BigDecimal(variant.get("price").asString()).signum() > 0)
                .collect(toMap(
                        variant -> variant.get("id").asString(),
                        variant -> variant.get("price").asString()));

        assertThat(prices(name)).isNotEmpty().isEqualTo(recorded);
    }

    @Test
    void everyWooCommercePriceEqualsTheRecordings() {
        assertThat(prices("simple")).isNotEmpty().isEqualTo(wooPrices(SIMPLE));
    }

    @Test
    void aVariableProductYieldsItsRecordedVariations() {
        assertThat(prices("variable")).hasSize(5).isEqualTo(wooPrices(VARIATIONS));
        assertThat(offers.of("variable").column("product")).doesNotHaveDuplicates();
    }

    @Test
    void withoutItsVariationsItYieldsOneOfferAtItsLowestPrice() {
        assertThat(prices("no-variations")).isEqualTo(Map.of("6981", "72.00"));
    }

    private SimulatedShop wooCommerce(String products, Response variations) throws IOException {
        Response list = recorded(products);
        SimulatedShop shop = SimulatedShop.wooCommerce(List.of())
                .intercept(request -> Optional.of(request)
                        .filter(any -> request.path().endsWith("/v1/products"))
                        .map(any -> request.parameter("type").isPresent() ? variations : list));
        shops.add(shop);
        return shop;
    }

    private Map<String, String> prices(String shop) {
        return offers.of(shop).rows().stream().collect(toMap(row -> row.get("id"), row -> row.get("price")));
    }

    private static Map<String, String> wooPrices(String name) {
        return json(name)
                .valueStream()
                .collect(toMap(product -> product.get("id").asString(), product -> {
                    JsonNode prices = product.get("prices");
                    return new BigDecimal(prices.get("price").asString())
                            .movePointLeft(prices.get("currency_minor_unit").asInt())
                            .toPlainString();
                }));
    }

    private static Response recorded(String name) throws IOException {
        return Response.of(200, "application/json", Files.readAllBytes(Shared.file("samples/" + name + ".json")));
    }

    private static JsonNode json(String name) {
        return JsonMapper.shared().readTree(Shared.file("samples/" + name + ".json"));
    }
}
