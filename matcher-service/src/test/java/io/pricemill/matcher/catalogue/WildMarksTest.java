package io.pricemill.matcher.catalogue;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matcher.catalogue.WildMarks.Marked;
import io.pricemill.model.events.LastRelease;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.trends.WildMark;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Run 1 saw 100, and run 2 a wild 1. The newest run is 9. */
class WildMarksTest {
    private static final LastRelease NEWEST = new LastRelease(9, endOf(9));
    private static final WildMarks THIRD_READ_AGAIN = new WildMarks(3, true);

    @Test
    void aSecondSightingThatIsReadAgainKeepsItsTime() {
        List<Marked> points = List.of(plain(1, "100"), wild(2, "1", 3), plain(5, "1.10"));

        assertThat(THIRD_READ_AGAIN.revise(points.subList(0, 2), NEWEST)).isEmpty();
        assertThat(THIRD_READ_AGAIN.revise(points, NEWEST)).isEmpty();
    }

    @Test
    void aSecondSightingThatIsReadAsAnotherPriceIsNone() {
        List<Marked> points = List.of(plain(1, "100"), wild(2, "1", 3), plain(3, "100"));

        assertThat(THIRD_READ_AGAIN.revise(points, NEWEST)).containsExactly(new WildMark("fig", 2, true, null, null));
    }

    @Test
    void aNormalPriceThatComesBetweenTwoSightingsPartsThem() {
        List<Marked> points = List.of(plain(1, "100"), wild(2, "1", 4), plain(3, "100"), plain(4, "1"));

        assertThat(THIRD_READ_AGAIN.revise(points, NEWEST))
                .containsExactly(new WildMark("fig", 2, true, null, null), new WildMark("fig", 4, true, 9L, endOf(9)));
    }

    private static Marked plain(long run, String price) {
        return new Marked(point(run, price), new WildMark("fig", run, false, null, null));
    }

    private static Marked wild(long run, String price, long confirmedIn) {
        Instant confirmedAt = endOf(confirmedIn);
        return new Marked(
                point(run, price).asWild(confirmedAt), new WildMark("fig", run, true, confirmedIn, confirmedAt));
    }

    private static PricePoint point(long run, String price) {
        return new PricePoint("alder", "fig", endOf(run), new BigDecimal(price), null, "USD", Availability.IN_STOCK);
    }

    private static Instant endOf(long run) {
        return Instant.ofEpochSecond(run);
    }
}
