package io.pricemill.matcher.matching;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.events.MatcherEvent.Placement;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The pairs are invented, and model-labelled. */
class PlacementsTest {
    private static final String CODE = "4006381333931";
    private static final String OTHER_CODE = "5901234123457";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Acme | Acme Fig – 50ml          |        | Acme Fig – 50 ml
            Acme | Fig – 50ml               |        | ACME FIG (50 ML)
            Acme | Fig 50ml – 50 ml         | acme   | Acme Fig, 0.05 l
            Acme | 50 ml Fig                | Acme   | Fig Acme 5cl
            Chloé | Rosé & Oak 1,5 l        |        | Chloe Rose and Oak 1,500ml
            L'Eau | Fig™ 1kg                | L’Eau  | Ｆｉｇ 1000 g
            Acme | Fig 2x50ml               | Acme   | Fig 2 × 50 ml
            Acme | Fig 3.4 fl. oz           | Acme   | Fig 3.4oz
            설화수 | 윤조에센스90ml            |        | 설화수 윤조에센스 90 mL
            """)
    void theSameBrandNameAndSizeAreOneProduct(String brand, String title, String otherBrand, String otherTitle) {
        assertThat(groups(offer(brand, title, null), offer(otherBrand, otherTitle, null)))
                .containsExactly(Set.of(0, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Acme | Fig 50 ml                | Acme   | Fig 100 ml
            Acme | Fig 50 ml                | Acme   | Fig 50 g
            Acme | Fig 50 ml                | Acme   | Fig
            Acme | Fig 50 ml                | Bolt   | Fig 50 ml
            Acme | Fig 50 ml                | Acme   | Fig Tester 50 ml
            Acme | Fig 50 ml                | Acme   | Fig 2 x 50 ml
            Acme | Fig 1.5 l                | Acme   | Fig 15 l
            Acme | Fig .5 oz                | Acme   | Fig 5 oz
            Acme | Fig 1/2 oz               | Acme   | Fig 1 2 oz
            Acme | Fig 50ml/100ml – 50ml    | Acme   | Fig 50ml/100ml – 100ml
            Acme | Phone S24                | Acme   | Phone S24+
            Acme | USB-C to HDMI            | Acme   | HDMI to USB-C
            Acme | バス                      | Acme   | パス
            Acme | 50 ml                    | Acme   | 50 ml
                 | ★                        |        | ♥
            """)
    void anyOtherDifferenceKeepsThemApart(String brand, String title, String otherBrand, String otherTitle) {
        assertThat(groups(offer(brand, title, null), offer(otherBrand, otherTitle, null)))
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "4006381333931,04006381333931,1",
        "036000291452,0036000291452,1",
        "96385074,9638-5074,1",
        "4006381333932,4006381333932,2",
        "0000000000000,0000000000000,2",
        "2001234567893,2001234567893,2",
        "n/a,n/a,2"
    })
    void onlyAValidPublicBarcodeJoinsDifferentNames(String code, String otherCode, int products) {
        assertThat(groups(offer("Acme", "Fig", code), offer(null, "Figue de nuit", otherCode)))
                .hasSize(products);
    }

    @Test
    void aBarcodeCopiedToEverySizeDoesNotJoinTheSizesEvenThroughAnOfferWithNone() {
        assertThat(groups(
                        offer("Acme", "Fig 50ml", CODE),
                        offer("Acme", "Fig 100ml", CODE),
                        offer("Acme", "Fig", CODE),
                        offer(null, "Figue 50 ml", CODE)))
                .containsExactlyInAnyOrder(Set.of(0, 3), Set.of(1), Set.of(2));
    }

    @Test
    void anOfferWithNoBarcodeJoinsByNameUnlessTwoBarcodesShareThatName() {
        Offer plain = offer("Acme", "Fig", null);

        assertThat(groups(plain, offer("Acme", "Fig", CODE))).hasSize(1);
        assertThat(groups(plain, offer("Acme", "Fig", CODE), offer("Acme", "Fig", OTHER_CODE)))
                .hasSize(3);
    }

    @Property(seed = "20260725", tries = 200)
    void theOrderOfTheOffersDoesNotMatter(@ForAll long seed) {
        var random = new Random(seed);
        List<String> titles = List.of("Fig", "Fig 50ml", "Fig 100ml", "Oak 50ml");
        List<String> codes = Arrays.asList(null, null, CODE, OTHER_CODE);
        List<Candidate> offers = new ArrayList<>(candidates(
                Stream.generate(() -> offer("Acme", titles.get(random.nextInt(4)), codes.get(random.nextInt(4))))
                        .limit(8)
                        .toArray(Offer[]::new)));
        Set<Set<Integer>> before = groups(offers);

        Collections.shuffle(offers, random);

        assertThat(groups(offers)).isEqualTo(before);
    }

    private static Set<Set<Integer>> groups(Offer... offers) {
        return groups(candidates(offers));
    }

    private static Set<Set<Integer>> groups(List<Candidate> offers) {
        return Set.copyOf(Placements.of(
                        offers, count -> LongStream.range(0, count).boxed().toList())
                .stream()
                .collect(groupingBy(
                        Placement::product, Collectors.mapping(placed -> Integer.valueOf(placed.shop()), toSet())))
                .values());
    }

    /** Each offer's shop is its place in the list. */
    private static List<Candidate> candidates(Offer... offers) {
        return IntStream.range(0, offers.length)
                .mapToObj(place -> new Candidate("" + place, "1", Identity.of("" + place, offers[place]), null, null))
                .toList();
    }

    private static Offer offer(String brand, String title, String gtin) {
        return new Offer("1", title, brand, null, gtin, BigDecimal.TEN, null, "USD", Availability.IN_STOCK, null, null);
    }
}
