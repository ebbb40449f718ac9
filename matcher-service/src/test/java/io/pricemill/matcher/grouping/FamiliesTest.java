package io.pricemill.matcher.grouping;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Size;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FamiliesTest {
    @Test
    void anyOfferOfAProductLinksItAndTheLowestIdNamesTheFamily() {
        assertThat(families(clue(5, 1, "30 ml"), clue(4, 1, "50 ml"), clue(4, 2, null), clue(3, 2, "100 ml")))
                .isEqualTo(Map.of(3L, 3L, 4L, 3L, 5L, 3L));
    }

    @Test
    void productsOfOneSizeOrOfNoneAreNoFamily() {
        assertThat(families(clue(1, 1, "50 ml"), clue(2, 1, "50 ml"), clue(3, 1, null), clue(4, 2, "9 ml")))
                .isEmpty();
    }

    @Test
    void oneSizeInTwoUnitsIsNoFamilyButTwoHalvesAndAWholeAre() {
        Families.Clue whole = holding(1, "100 ml", "100");

        assertThat(families(whole, holding(2, "3.4 fl oz", "100.55"))).isEmpty();
        assertThat(families(whole, holding(2, "2 × 50 ml", "100"))).hasSize(2);
        assertThat(families(whole, holding(2, "90 ml", "90"))).hasSize(2);
    }

    private static Families.Clue holding(long product, String label, String millilitres) {
        return new Families.Clue(product, 1, new Size(label, new BigDecimal(millilitres), "ml"));
    }

    private static Map<Long, Long> families(Families.Clue... clues) {
        return Families.of(List.of(clues));
    }

    private static Families.Clue clue(long product, long key, String label) {
        return new Families.Clue(product, key, label == null ? null : new Size(label, null, null));
    }
}
