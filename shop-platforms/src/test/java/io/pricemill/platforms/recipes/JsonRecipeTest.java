package io.pricemill.platforms.recipes;

import static io.pricemill.platforms.MemoryShop.offers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.RecipeField;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.PagedPlatformContract;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonRecipeTest extends PagedPlatformContract {
    private final RecipeDraft recipe = RecipeDraft.json("api/items?page={page}");

    @Override
    protected Platform platform() {
        return recipe.platform();
    }

    @Override
    protected Optional<Platform> named(String name) {
        return Recipes.platform(name, recipe.recipe());
    }

    @Override
    protected Platform chosenFor(MemoryShop shop) {
        return platform();
    }

    @Override
    protected String partAddress(int part) {
        return "/api/items?page=" + part;
    }

    @Override
    protected String page(String entries) {
        return "{\"products\":[" + entries + "]}";
    }

    @Override
    protected String entry(Item item) {
        return "{\"id\":%d,\"name\":%s,\"price\":%s}".formatted(item.id(), item.title(), item.price());
    }

    private Reading read(String entries) {
        return shopWith(List.of(List.of())).serve(partAddress(1), page(entries)).crawl(platform());
    }

    private Offer offerWith(String members) {
        return offers(read("{\"id\":1,\"name\":\"Fig\"," + members + "}")).get(0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.250        | 0 | 1.25
            "19.90"      | 0 | 19.90
            "1.299,00 €" | 0 | 1299
            "12,000원"   | 0 | 12000
            1.25E7       | 0 | 12500000
            1990         | 2 | 19.90
            1.25E7       | 2 | 125000
            """)
    void anAmountIsReadAsItsWriterMeantIt(String written, int minorUnits, BigDecimal amount) {
        recipe.field(RecipeField.PRICE, new FieldRule.Found(RecipeDraft.place("/price"), null, minorUnits, ""));

        assertThat(offerWith("\"price\":" + written).price()).isEqualByComparingTo(amount);
    }

    @Test
    void aFractionOfAMinorUnitIsMalformed() {
        recipe.field(RecipeField.PRICE, new FieldRule.Found(RecipeDraft.place("/price"), null, 2, ""));

        assertThat(read(entry(new Item(1, "\"Fig\"", "19.9"))).malformed())
                .singleElement()
                .satisfies(malformed -> assertThat(malformed.problem()).contains("minor units"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true                            | IN_STOCK
            false                           | OUT_OF_STOCK
            12                              | IN_STOCK
            0                               | OUT_OF_STOCK
            "N"                             | OUT_OF_STOCK
            "IN_STOCK"                      | IN_STOCK
            "out_of_stock"                  | OUT_OF_STOCK
            "https://schema.org/InStock"    | IN_STOCK
            "https://schema.org/OutOfStock" | OUT_OF_STOCK
            "http://schema.org/PreOrder"    | PREORDER
            "Only 3 left in stock"          | IN_STOCK
            "0 in stock"                    | OUT_OF_STOCK
            "Not in stock"                  | OUT_OF_STOCK
            "Derzeit nicht verfügbar"       | OUT_OF_STOCK
            "일시 품절"                     | OUT_OF_STOCK
            "품절 임박"                     | UNKNOWN
            "Almost sold out"               | UNKNOWN
            "Ask us"                        | UNKNOWN
            null                            | UNKNOWN
            """)
    void stockIsAFlagACountOrAFewWords(String written, Availability availability) {
        recipe.field(RecipeField.AVAILABILITY, "/stock");

        assertThat(offerWith("\"price\":5,\"stock\":" + written).availability()).isEqualTo(availability);
    }

    @Test
    void aPrefixMakesAnAddressOfASlug() {
        recipe.field(RecipeField.URL, new FieldRule.Found(RecipeDraft.place("/slug"), null, 0, "/tea/"));

        assertThat(offerWith("\"price\":5,\"slug\":\"fig\"").url()).isEqualTo("https://shop.example/tea/fig");
        assertThat(offerWith("\"price\":5").url()).isNull();
    }

    @Test
    void aVariantWithoutAPriceDoesNotBorrowTheListings() {
        recipe.variants(
                "/sizes",
                Map.of(RecipeField.TITLE, RecipeDraft.at("/label"), RecipeField.PRICE, RecipeDraft.at("/price")));

        Reading reading = read("""
                {"id":1,"name":"Fig","price":5,"sizes":[{"label":"S","price":5},{"label":"M"},{"label":"L","price":9}]}
                """);

        assertThat(offers(reading))
                .extracting(Offer::id, Offer::title, offer -> offer.price().intValueExact())
                .containsExactly(tuple("1#S", "Fig – S", 5), tuple("1#L", "Fig – L", 9));
    }

    @Test
    void aPointerThatLeadsToNoListIsNamed() {
        MemoryShop shop = new MemoryShop().serve(partAddress(1), "{\"data\":[]}");

        assertThatThrownBy(() -> platform().list(shop))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("/products, is not a list");
    }

    @Test
    void aListingsPartNumberIsNotItsVariants() {
        recipe.field(RecipeField.MPN, RecipeDraft.at("/part"));
        recipe.variants(
                "/sizes",
                Map.of(RecipeField.TITLE, RecipeDraft.at("/label"), RecipeField.MPN, RecipeDraft.at("/part")));

        Reading reading = read("""
                {"id":1,"name":"Fig","price":5,"part":"F","sizes":[{"label":"S","part":"F-30"},{"label":"L"}]},
                {"id":2,"name":"Oak","price":5,"part":"K"}
                """);

        assertThat(offers(reading)).extracting(Offer::mpn).containsExactly("F-30", null, "K");
    }
}
