package io.pricemill.matching.benchmark;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.Item;
import io.pricemill.matching.benchmark.MadeUpCatalogue.Labelled;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class MadeUpCatalogueTest {
    private static final int SIZE = 20_000;
    private static final MadeUpCatalogue CATALOGUE = new MadeUpCatalogue(SIZE, 1);

    @Test
    void aSeedDecidesTheCatalogue() {
        List<Item> items = new MadeUpCatalogue(500, 7).items();

        assertThat(items).hasSize(500).isEqualTo(new MadeUpCatalogue(500, 7).items());
        assertThat(items).isNotEqualTo(new MadeUpCatalogue(500, 8).items());
    }

    @Test
    void neighboursShareAboutHalfTheirRange() {
        Set<Integer> cedar = rangeOf("cedar");
        long shared = rangeOf("dogwood").stream().filter(cedar::contains).count();

        assertThat((double) shared / cedar.size()).isBetween(0.4, 0.6);
    }

    @Test
    void aboutAThirdOfOffersHaveABarcode() {
        long barcodes =
                CATALOGUE.items().stream().filter(item -> item.gtin() != null).count();

        assertThat((double) barcodes / SIZE).isBetween(0.28, 0.38);
    }

    @Test
    void noTwoProductsShareTheirWordingOrACode() {
        assertTellsProductsApart(item -> item.brand() + " " + item.title().toLowerCase(Locale.ROOT));
        assertTellsProductsApart(item -> Objects.requireNonNullElse(item.gtin(), item.key()));
        assertTellsProductsApart(
                item -> item.mpn() == null || item.brand() == null ? item.key() : item.brand() + item.mpn());
    }

    @Test
    void theVocabularyGrowsMoreSlowlyThanTheCatalogue() {
        double growth = (double) vocabulary(CATALOGUE) / vocabulary(new MadeUpCatalogue(SIZE / 10, 1));

        assertThat(growth).isBetween(2.0, 7.0);
    }

    private static void assertTellsProductsApart(Function<Item, Object> sign) {
        var products = CATALOGUE
                .offers()
                .collect(groupingBy(offer -> sign.apply(offer.item()), mapping(Labelled::product, toSet())));
        assertThat(products.entrySet()).noneMatch(entry -> entry.getValue().size() > 1);
    }

    private static Set<Integer> rangeOf(String shop) {
        return CATALOGUE
                .offers()
                .filter(offer -> offer.item().key().shop().equals(shop))
                .map(Labelled::product)
                .collect(toSet());
    }

    private static long vocabulary(MadeUpCatalogue catalogue) {
        return catalogue.items().stream()
                .flatMap(item -> Arrays.stream(item.title().split("\\P{L}+")))
                .distinct()
                .count();
    }
}
