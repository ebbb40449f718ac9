package io.pricemill.matcher.catalogue;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.pricemill.kit.metrics.Probes;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.matcher.Changes;
import io.pricemill.matcher.StoredCatalogue;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchProbeTest {
    @AutoClose
    private final StoredCatalogue catalogue = new StoredCatalogue();

    private final MeterRegistry meters = new SimpleMeterRegistry();
    private Settings settings;

    @AutoClose
    private final Probes probes = new Probes(
            List.of(new MatchProbe(catalogue.jdbc, () -> settings)), meters, Clock.systemUTC(), Duration.ofMinutes(1));

    @TempDir
    Path folder;

    @Test
    void anOfferIsMatchedOnceAnotherShopHasItsProductAndOffersAreCountedOnlyAfterNewEvents() throws IOException {
        configure("alder", "birch", "cedar");
        catalogue.sell("alder", Changes.FIG);
        catalogue.sell("cedar", Changes.KETTLE);
        assertThat(byShop("pricemill.offers")).containsExactly(1.0, 0.0, 1.0);
        assertThat(byShop("pricemill.offers.matched")).containsExactly(0.0, 0.0, 0.0);

        catalogue.sell("birch", Changes.FIG);
        assertThat(byShop("pricemill.offers.matched")).containsExactly(1.0, 1.0, 0.0);

        TestTables.truncate(catalogue.address, "matcher.offers");
        configure("alder");
        assertThat(byShop("pricemill.offers")).containsExactly(1.0);
    }

    private List<Double> byShop(String name) {
        probes.refresh();
        return meters.get(name).gauges().stream()
                .sorted(Comparator.comparing(gauge -> gauge.getId().getTag("shop")))
                .map(Gauge::value)
                .toList();
    }

    private void configure(String... shops) throws IOException {
        String list = Stream.of(shops)
                .map(shop -> "{ id: %1$s, url: 'https://%1$s.example' }".formatted(shop))
                .collect(joining(", "));
        Path file = Files.writeString(folder.resolve("pricemill.yml"), "contact: a@example.com\nshops: [" + list + "]");
        settings = SettingsFile.load(file, Map.of(), List.of());
    }
}
