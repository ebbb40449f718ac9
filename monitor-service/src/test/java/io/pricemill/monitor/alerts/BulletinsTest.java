package io.pricemill.monitor.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.runtime.Installation;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BulletinsTest {
    private static final String REASONS = "a rule, its measure and its limit; ".repeat(10) + "the last limit.";

    @Test
    void aFewHeldShopsAreToldWithAllOfTheirReasons() {
        assertThat(aboutHeldShops(3).text().lines())
                .filteredOn(line -> line.endsWith(REASONS))
                .hasSize(3);
    }

    @Test
    void manyAreCutToFitOneMessage() {
        Alert alert = aboutHeldShops(12);

        assertThat(alert.text()).endsWith(" more");
        assertThat(alert.title() + alert.text() + alert.command()).hasSizeLessThan(2_000);
    }

    private static Alert aboutHeldShops(int shops) {
        var bulletins = new Bulletins(new Installation.Commands("pricemill", ""));
        return bulletins.opened(IntStream.range(0, shops)
                .mapToObj(number -> held("shop" + number))
                .toList());
    }

    private static Tracked held(String shop) {
        var incident = new AlertBook.Incident(
                Tracked.nameOf(shop, ShopTrouble.HELD), ShopTrouble.HELD.titleFor(shop), REASONS, null, Instant.EPOCH);
        return new Tracked(incident, null, null);
    }
}
