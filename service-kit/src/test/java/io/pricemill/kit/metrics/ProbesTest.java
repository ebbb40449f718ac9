package io.pricemill.kit.metrics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.pricemill.testkit.TestClock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ProbesTest {
    private final MeterRegistry meters = new SimpleMeterRegistry();
    private final TestClock clock = new TestClock("2026-07-25T03:00:00Z");
    private volatile Consumer<Readings> source = readings -> readings.add("offers", 7, "shop", "alder");

    private final Probe probe = new Probe() {
        @Override
        public String name() {
            return "catalogue";
        }

        @Override
        public void read(Readings readings) {
            source.accept(readings);
        }
    };

    @Test
    void seriesComeChangeAndGoWithTheReadings() {
        try (Probes probes = probes(Duration.ofMinutes(1))) {
            assertThat(meters.find("offers").gauges()).as("before any scrape").isEmpty();
            probes.refresh();
            assertThat(offersOf("alder")).isEqualTo(7);

            source = readings -> readings.add("offers", 8, "shop", "alder");
            probes.refresh();
            assertThat(offersOf("alder")).isEqualTo(8);

            source = readings -> readings.add("offers", 2, "shop", "birch");
            probes.refresh();
            assertThat(meters.find("offers").gauges()).hasSize(1);
            assertThat(offersOf("birch")).isEqualTo(2);
        }
    }

    @Test
    void aReadingThatFailsHalfwayChangesNothingButItsAge() {
        try (Probes probes = probes(Duration.ofMinutes(1))) {
            probes.refresh();
            source = readings -> {
                readings.add("offers", 0, "shop", "alder");
                throw new IllegalStateException("the database is away");
            };
            clock.advance(Duration.ofMinutes(2));
            probes.refresh();
            assertThat(offersOf("alder")).isEqualTo(7);
            assertThat(age()).isEqualTo(120);

            source = readings -> {};
            probes.refresh();
            assertThat(age()).isZero();
        }
    }

    @Test
    void aProbeThatHangsHoldsUpNoScrapeAndIsNotStartedAgain() {
        var starts = new AtomicInteger();
        var answer = new CompletableFuture<Integer>();
        source = readings -> {
            starts.incrementAndGet();
            readings.add("offers", answer.join(), "shop", "alder");
        };
        try (Probes probes = probes(Duration.ofMillis(10))) {
            probes.refresh();
            probes.refresh();

            answer.complete(9);
            await().ignoreExceptions().until(() -> offersOf("alder") == 9);
            assertThat(starts).hasValue(1);
        }
    }

    private Probes probes(Duration patience) {
        return new Probes(List.of(probe), meters, clock, patience);
    }

    private double offersOf(String shop) {
        return meters.get("offers").tag("shop", shop).gauge().value();
    }

    private double age() {
        return meters.get("pricemill.probe.age.seconds")
                .tag("probe", "catalogue")
                .gauge()
                .value();
    }
}
