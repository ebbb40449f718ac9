package io.pricemill.matcher.catalogue;

import static io.pricemill.matcher.Changes.changed;
import static io.pricemill.matcher.Changes.missing;
import static io.pricemill.matcher.Changes.removed;
import static io.pricemill.matcher.Changes.titled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.matcher.StoredCatalogue;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ReleasesTest {
    @AutoClose
    private final StoredCatalogue catalogue = new StoredCatalogue();

    @Test
    void historyGainsAPointAtFirstSightAndAtEachChangeOfPriceListPriceCurrencyOrStockOnly() {
        catalogue.release("alder", changed(priced("10", null, "USD", Availability.IN_STOCK)));
        catalogue.release("alder", changed(titled("Renamed", null)));
        catalogue.release("alder");
        catalogue.release("alder", changed(priced("9", null, "USD", Availability.IN_STOCK)));
        catalogue.release("alder", changed(priced("9", "10", "USD", Availability.IN_STOCK)));
        catalogue.release("alder", changed(priced("9", "10", "EUR", Availability.IN_STOCK)));
        catalogue.release("alder", changed(priced("9", "10", "EUR", Availability.OUT_OF_STOCK)));

        assertThat(catalogue.history())
                .extracting(point -> point.at().getEpochSecond())
                .containsExactly(1L, 4L, 5L, 6L, 7L);
    }

    @Test
    void anOfferThatIsMissingOnceKeepsItsProductAndOneThatLeavesKeepsItsHistory() {
        catalogue.sell("alder", "Fig");
        long product = catalogue.productOf("alder");
        catalogue.release("alder", missing());
        assertThat(catalogue.offerOf("alder").offer().availability()).isEqualTo(Availability.MISSING);
        catalogue.sell("alder", "Fig");
        assertThat(catalogue.productOf("alder")).isEqualTo(product);

        catalogue.release("alder", missing());
        catalogue.release("alder", removed());

        assertThat(catalogue.offers()).isEmpty();
        assertThat(catalogue.history())
                .extracting(point -> point.availability().code())
                .containsExactly("in_stock", "missing", "in_stock", "missing");
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void anOfferWasSeenAtItsShopsLastReleaseUnlessThatListsItAsNotSeen() {
        var notSeen = new OfferChanges(List.of(), List.of(), List.of(), List.of("1"));
        catalogue.sell("alder", "Fig");
        List<Long> seenAt = new ArrayList<>();
        for (boolean seen : List.of(true, false, false, true, false)) {
            catalogue.release("alder", seen ? new OfferChanges[0] : new OfferChanges[] {notSeen});
            seenAt.add(catalogue.offerOf("alder").seenAt().getEpochSecond());
        }

        assertThat(seenAt).containsExactly(2L, 2L, 2L, 5L, 5L);
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void aReleaseWithAChunkMissingOrOnAnotherBaseChangesNothing() {
        catalogue.newInstance().stage(new ReleaseChunk("alder", 5, 0, changed(titled("Fig", null))));

        assertThatThrownBy(() -> applyRun5(null, 2)).hasMessageContaining("chunk 1");
        assertThatThrownBy(() -> applyRun5(4L, 1)).hasMessageContaining("builds on run 4");
        assertThat(catalogue.views()).isEmpty();
        assertThat(catalogue.eventTypes()).isEmpty();
    }

    private void applyRun5(Long buildsOn, int chunks) {
        var report = new RunReport(Instant.EPOCH, 1, null, null, List.of());
        var release = new RunReleased("alder", 5, buildsOn, chunks, false, 1, report);
        catalogue.log.transact(() -> catalogue.newInstance().apply(release));
    }

    private static Offer priced(String price, String listPrice, String currency, Availability stock) {
        BigDecimal list = listPrice == null ? null : new BigDecimal(listPrice);
        return new Offer("1", "Fig", "Acme", null, null, new BigDecimal(price), list, currency, stock, null, null);
    }
}
