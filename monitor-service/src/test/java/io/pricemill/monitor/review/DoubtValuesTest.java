package io.pricemill.monitor.review;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.ShopFreshness;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import io.pricemill.monitor.review.DoubtList.Row;
import io.pricemill.monitor.review.DoubtList.Side;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DoubtValuesTest {
    private static final Instant NOON = Instant.parse("2026-07-25T12:00:00Z");
    private static final List<ShopFreshness> SHOPS = List.of(new ShopFreshness("alder", NOON, 9));
    private static final Row SMALL = row("1", 1);
    private static final Row LARGE = row("2", 2);

    private final DoubtValues values = new DoubtValues();
    private final List<Row> appraised = new ArrayList<>();

    @BeforeEach
    void rankOnce() {
        rank(SHOPS, NOON, SMALL, LARGE);
        appraised.clear();
    }

    @Test
    void ranksAgainWithoutReadingAnything() {
        assertThat(rank(SHOPS, NOON.plusSeconds(30), SMALL, LARGE)).containsExactly(LARGE, SMALL);
        assertThat(appraised).isEmpty();
    }

    @Test
    void appraisesOnlyTheDoubtWhoseProductHasGrown() {
        Row grown = row("1", 3);

        assertThat(rank(SHOPS, NOON, grown, LARGE)).containsExactly(grown, LARGE);
        assertThat(appraised).containsExactly(grown);
    }

    @Test
    void appraisesAllAfterARelease() {
        rank(List.of(new ShopFreshness("alder", NOON.plusSeconds(1), 9)), NOON, SMALL, LARGE);

        assertThat(appraised).containsExactly(SMALL, LARGE);
    }

    @Test
    void appraisesAllOnceTheValuesAreOld() {
        rank(SHOPS, NOON.plus(DoubtValues.KEPT), SMALL, LARGE);

        assertThat(appraised).containsExactly(SMALL, LARGE);
    }

    private List<Row> rank(List<ShopFreshness> shops, Instant now, Row... rows) {
        return values.rank(List.of(rows), shops, now, some -> {
            appraised.addAll(some);
            return some.stream().map(row -> (double) row.first().offers()).toList();
        });
    }

    private static Row row(String id, int offers) {
        var pair = new OfferPair(new OfferName("alder", id), new OfferName("birch", id));
        return new Row(new Doubt(pair, 0, "like titles"), new Side(1, offers), new Side(2, 1));
    }
}
