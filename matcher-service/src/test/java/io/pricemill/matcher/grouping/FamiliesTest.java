package io.pricemill.matcher.grouping;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Size;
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

    private static Map<Long, Long> families(Families.Clue... clues) {
        return Families.of(List.of(clues));
    }

    private static Families.Clue clue(long product, long key, String label) {
        return new Families.Clue(product, key, label == null ? null : new Size(label, null, null));
    }
}
