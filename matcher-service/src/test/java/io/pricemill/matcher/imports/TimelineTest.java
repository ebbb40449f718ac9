package io.pricemill.matcher.imports;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.ImportedPoint;
import io.pricemill.model.offers.PricePoint;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TimelineTest {
    @Test
    void dailySnapshotsGiveTheSameChangesHoweverTheyAreDividedAmongFiles() {
        for (int seed = 0; seed < 200; seed++) {
            var random = new Random(seed);
            List<PricePoint> days = new ArrayList<>();
            List<Instant> changes = new ArrayList<>();
            int price = 0;
            for (int day = 0; day < 40; day++) {
                Instant at = Instant.EPOCH.plus(Duration.ofDays(day));
                if (day == 0 || random.nextInt(4) == 0) {
                    price = (price + 1 + random.nextInt(2)) % 3;
                    changes.add(at);
                }
                days.add(new PricePoint(
                        "alder", "1", at, BigDecimal.valueOf(10 + price), null, "USD", Availability.UNKNOWN));
            }
            List<ImportedPoint> atOnce = merged(List.of(), days);

            Collections.shuffle(days, random);
            List<ImportedPoint> stored = List.of();
            for (int from = 0; from < days.size(); from += 10) {
                stored = merged(stored, days.subList(random.nextInt(from + 1), from + 10));
            }

            assertThat(stored).as("seed %d", seed).isEqualTo(atOnce);
            assertThat(stored).as("seed %d", seed).map(ImportedPoint::at).isEqualTo(changes);
        }
    }

    private static List<ImportedPoint> merged(List<ImportedPoint> stored, List<PricePoint> rows) {
        var timeline = new Timeline("alder", "1", null);
        stored.forEach(timeline::add);
        rows.forEach(timeline::add);
        return timeline.changes();
    }
}
