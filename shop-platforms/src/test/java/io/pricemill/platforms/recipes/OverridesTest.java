package io.pricemill.platforms.recipes;

import static io.pricemill.platforms.MemoryShop.offers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Recordings;
import io.pricemill.platforms.shopify.Shopify;
import java.net.URL;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OverridesTest {
    private static final String URL = MemoryShop.ORIGIN + "/p/fig";
    private static final String ONE_OFFER = """
            <script type="application/ld+json">{"@type":"Product","name":"Fig","sku":"F1","brand":"Acme",
             "offers":{"@type":"Offer","price":"25.00","priceCurrency":"EUR","availability":"InStock"}}</script>
            """;
    private static final String TWO_OFFERS = """
            <script type="application/ld+json">{"@type":"Product","name":"Fig","offers":[
             {"@type":"Offer","sku":"S","name":"S","price":"10.00","priceCurrency":"EUR"},
             {"@type":"Offer","sku":"L","name":"L","price":"30.00","priceCurrency":"EUR"}]}</script>
            """;
    private static final String SHOPIFY = """
            {"products":[{"id":1,"title":"Fig","handle":"fig","vendor":"Shop","product_type":"Acme","variants":[
              {"id":11,"title":"S","price":"10.00","member_price":"9.00"},{"id":12,"title":"L","price":"30.00"}]}]}
            """;

    private final RecipeDraft recipe = new RecipeDraft();

    private static Document document(byte[] body) {
        return new Document(URL, null, body);
    }

    private Reading readPage(String html) {
        return recipe.over("sitemap").read(Page.product("sitemap", URL, document(html.getBytes(UTF_8))));
    }

    private static Reading readList(Platform platform, byte[] json) {
        return platform.read(Page.list(platform.name(), URL, document(json), List.of()));
    }

    private Reading readShopify() {
        return readList(recipe.over("shopify"), SHOPIFY.getBytes(UTF_8));
    }

    private static List<String> prices(Reading reading) {
        return offers(reading).stream().map(offer -> offer.price().toString()).toList();
    }

    @Test
    void oneFieldOfAPageChangesAndTheRestStay() {
        String html = ONE_OFFER + "<b class=sale>19,00 €</b>";
        Offer before = offers(readPage(html)).get(0);

        recipe.field(RecipeField.PRICE, ".sale");
        Offer after = offers(readPage(html)).get(0);

        assertThat(after.price()).isEqualByComparingTo("19");
        assertThat(after.source()).isEqualTo("recipe");
        assertThat(after)
                .usingRecursiveComparison()
                .ignoringFields("price", "source")
                .isEqualTo(before);
    }

    @Test
    void whereTheRecipeFindsNothingThePlatformsValueStays() {
        recipe.field(RecipeField.PRICE, ".sale");

        assertThat(prices(readPage(ONE_OFFER))).containsExactly("25.00");
    }

    @Test
    void whatIsFoundButIsNoPriceIsMalformed() {
        recipe.field(RecipeField.PRICE, ".sale");

        Reading reading = readPage(ONE_OFFER + "<b class=sale>Log in</b>");

        assertThat(offers(reading)).isEmpty();
        assertThat(reading.malformed()).hasSize(1);
    }

    @Test
    void onePriceOnAPageIsNotGivenToVariantsThatDiffer() {
        recipe.field(RecipeField.PRICE, ".sale");

        assertThat(prices(readPage(TWO_OFFERS + "<b class=sale>9,00 €</b>"))).containsExactly("10.00", "30.00");
    }

    @Test
    void aSoldOutBadgeOutranksTheMarkup() {
        recipe.field(RecipeField.SOLD_OUT, "button@disabled");

        assertThat(offers(readPage(ONE_OFFER + "<button disabled>Buy</button>")))
                .extracting(Offer::availability)
                .containsExactly(Availability.OUT_OF_STOCK);
    }

    @Test
    void variantsThatTheMarkupLacksAreAdded() {
        recipe.variants(
                "option",
                Map.of(RecipeField.SKU, RecipeDraft.at("@value"), RecipeField.PRICE, RecipeDraft.at("@data-price")));

        Reading reading = readPage(ONE_OFFER + """
                <select><option value="">Choose<option value=S data-price=25><option value=L data-price=40></select>
                """);

        assertThat(offers(reading))
                .extracting(offer -> String.join(" ", offer.id(), offer.brand(), offer.price() + offer.currency()))
                .containsExactly("S Acme 25.00EUR", "L Acme 40.00EUR");
    }

    @Test
    void aPointerIsTriedOnTheVariantAndThenOnItsProduct() {
        recipe.field(RecipeField.BRAND, "/product_type").field(RecipeField.PRICE, "/member_price");

        assertThat(offers(readShopify()))
                .extracting(offer -> offer.title() + " " + offer.brand() + " " + offer.price())
                .containsExactly("Fig – S Acme 9.00", "Fig – L Acme 30.00");
    }

    @Test
    void aConstantChangesNothingElseInARecordedCatalogue() {
        byte[] recorded = Recordings.bytes("shopify/nilkamal-products.json");
        recipe.field(RecipeField.BRAND, new FieldRule.Constant("Acme"));

        List<Offer> offers = offers(readList(recipe.over("shopify"), recorded));

        assertThat(offers).extracting(Offer::brand).containsOnly("Acme");
        assertThat(offers)
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("brand")
                .isEqualTo(offers(readList(new Shopify(), recorded)));
    }

    @Test
    void aSelectorCannotApplyToAnApi() {
        recipe.field(RecipeField.PRICE, ".sale");

        assertThat(readShopify().listings()).isEmpty();
        assertThat(readShopify().malformed().get(0).problem()).contains("CSS selectors", "shopify");
    }

    @Test
    void aPointerCannotApplyToAPage() {
        recipe.field(RecipeField.PRICE, "/price");

        assertThat(readPage(ONE_OFFER).listings()).isEmpty();
        assertThat(readPage(ONE_OFFER).malformed().get(0).problem()).contains("JSON pointers", "sitemap");
    }
}
