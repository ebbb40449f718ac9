package io.pricemill.collector.metrics;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.pricemill.collector.fetching.WaitListener;
import io.pricemill.kit.metrics.Readings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RequestMetersTest {
    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private Settings settings;
    private final RequestProbe probe = new RequestProbe(() -> settings, meters);

    @TempDir
    Path folder;

    @Test
    void aShopsCountersStartAtZeroAndLeaveWithIt() throws IOException {
        configure("alder");
        assertThat(scrape())
                .contains(
                        "pricemill_requests_total{shop=\"alder\",status=\"429\"} 0.0",
                        "pricemill_retries_total{shop=\"alder\"} 0.0",
                        "pricemill_wait_seconds_total{reason=\"retry\",shop=\"alder\"} 0.0");

        var alder = new RequestMeters(meters, "alder");
        alder.requested(429);
        alder.requested(123_456);
        alder.retrying();
        alder.waited(WaitListener.Reason.RETRY, Duration.ofMillis(1500));
        assertThat(scrape())
                .contains(
                        "pricemill_requests_total{shop=\"alder\",status=\"429\"} 1.0",
                        "pricemill_requests_total{shop=\"alder\",status=\"999\"} 1.0",
                        "pricemill_retries_total{shop=\"alder\"} 1.0",
                        "pricemill_wait_seconds_total{reason=\"retry\",shop=\"alder\"} 1.5");

        configure("birch");
        assertThat(scrape()).contains("birch").doesNotContain("alder");
    }

    private String scrape() {
        probe.read(new Readings());
        return meters.scrape();
    }

    private void configure(String... shops) throws IOException {
        String list = Stream.of(shops)
                .map(shop -> "{ id: %1$s, url: 'https://%1$s.example' }".formatted(shop))
                .collect(joining(", "));
        Path file = Files.writeString(folder.resolve("pricemill.yml"), "contact: a@example.com\nshops: [" + list + "]");
        settings = SettingsFile.load(file, Map.of(), List.of());
    }
}
