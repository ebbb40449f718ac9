package io.pricemill.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.search.RequiredSearch;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.metrics.Probes;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RunClosed;
import io.pricemill.model.events.MonitorEvent.RunDismissed;
import io.pricemill.model.events.MonitorEvent.ShopPaused;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.simulator.discord.DiscordReplies;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ConfigurableApplicationContext;

/** The monitor's meters, on a clock that the test moves. */
class MonitorMetricsTest {
    private static final String[] ALDER = {"shop", "alder"};

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    private final DatabaseAddress database = TestServers.newDatabase();
    private final TestClock clock = new TestClock("2026-07-25T04:00:00Z");
    private ConfigurableApplicationContext monitor;

    @AfterEach
    void stop() {
        monitor.close();
    }

    @Test
    void verdictsFreshnessAndAlertsAreMeasuredAndTheGaugesOutlastARestart() throws IOException {
        discord.replyNext(DiscordReplies.unknownWebhook());
        start();
        assertThat(counter("runs", "shop", "alder", "outcome", "held")).isZero();
        request(1);
        expectGauge(1, "shop.crawling", ALDER);
        expectGauge(seconds("2026-07-25T04:00:00Z"), "shop.due.timestamp.seconds", ALDER);

        clock.advance(Duration.ofMinutes(10));
        append(new RunClosed("alder", 1, Outcome.RELEASED, clock.instant(), 200, null, null));
        request(2);
        clock.advance(Duration.ofMinutes(10));
        append(new RunClosed("alder", 2, Outcome.HELD, clock.instant(), 50, 200, "too few"));
        append(new ShopPaused("alder", clock.instant()));
        assertThat(counter("runs", "shop", "alder", "outcome", "held")).isEqualTo(1);

        monitor.getBean(Alerts.class).raise(new Alert("Look", "Something happened.", null));
        await().atMost(Duration.ofMinutes(1)).until(() -> !discord.requests().isEmpty());
        clock.advance(Duration.ofSeconds(20));
        expectGauge(20, "alerts.lag.seconds");

        monitor.close();
        start();
        expectGauge(seconds("2026-07-25T04:10:00Z"), "shop.last.success.timestamp.seconds", ALDER);
        // The slot at 18:30 is outside the shop's hours.
        expectGauge(seconds("2026-07-26T02:00:00Z"), "shop.due.timestamp.seconds", ALDER);
        expectGauge(0.25, "gate.ratio", ALDER);
        expectGauge(1, "shop.paused", ALDER);
        expectGauge(1, "shop.verdict", "verdict", "held");
        expectGauge(0, "alerts.queued");
        await().until(() -> counter("alert.deliveries", "channel", "discord", "outcome", "delivered") > 0);

        append(new RunDismissed("alder", 2));
        expectGauge(0, "shop.verdict", "verdict", "held");
        expectGauge(1, "shop.verdict", "verdict", "dismissed");

        clock.advance(Duration.ofHours(2));
        request(3);
        expectGauge(0, "shop.crawling", ALDER);
        clock.advance(Duration.ofHours(20));
        expectGauge(1, "shop.crawling", ALDER);
    }

    private void start() throws IOException {
        Path config = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: ops@example.com
                schedule: { zone: UTC }
                alerts: { discord: "%s" }
                shops: [{ id: alder, url: "https://alder.example", crawl: { hours: "02:00-06:00" } }]
                """.formatted(discord.url()));
        monitor = TestMonitor.start(config, database, clock, Installation.Mode.ON_REQUEST);
    }

    private void request(long run) {
        append(new CrawlRequested("alder", run, Cause.OPERATOR, clock.instant()));
    }

    private void append(MonitorEvent event) {
        monitor.getBean(EventLog.class).append(event);
    }

    private void expectGauge(double value, String name, String... tags) {
        await().atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .ignoreExceptions()
                .untilAsserted(() ->
                        assertThat(scraped(name, tags).gauge().value()).as(name).isEqualTo(value));
    }

    private double counter(String name, String... tags) {
        return scraped(name, tags).counter().count();
    }

    private RequiredSearch scraped(String name, String... tags) {
        monitor.getBean(Probes.class).refresh();
        return monitor.getBean(MeterRegistry.class).get("pricemill." + name).tags(tags);
    }

    private static double seconds(String time) {
        return (double) Instant.parse(time).getEpochSecond();
    }
}
