package io.pricemill.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.Step;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.alerts.AlertDelivery;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.RunTracker;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.site.SiteTracker;
import io.pricemill.simulator.discord.DiscordReplies;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ConfigurableApplicationContext;

/** The monitor's application, on a clock that the test moves. */
class MonitorTest {
    private static final Duration WAIT = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    private final DatabaseAddress database = TestServers.newDatabase();
    private final TestClock clock = new TestClock("2026-07-25T03:00:00Z");
    private ConfigurableApplicationContext monitor;

    @AfterEach
    void stop() {
        monitor.close();
    }

    @Test
    void crawlsANewShopAtOnceThenOnceASlotButNeverWhileItsRunIsOpen() throws IOException {
        start(Installation.Mode.SCHEDULED);
        awaitStatuses("pending");

        clock.advance(Duration.ofHours(2));
        tick();
        assertThat(statuses()).containsExactly("pending");
        release(1);
        tick();
        assertThat(statuses()).containsExactly("released");

        clock.advance(Duration.ofDays(3));
        tick();
        release(2);
        tick();
        assertThat(statuses()).containsExactly("released", "released");
    }

    @Test
    void alertsOutlastARateLimitAndAnOutageInOrderAndPingNobody() throws IOException {
        discord.replyNext(DiscordReplies.rateLimited(Duration.ofMillis(1500)), DiscordReplies.serverError(502));
        start(Installation.Mode.ON_REQUEST);
        IntStream.range(0, 7).forEach(number -> raise("Alert " + number));

        await().atMost(WAIT).until(() -> discord.messages().size() == 7);
        assertThat(discord.messages()).isSorted().doesNotHaveDuplicates();
        assertThat(discord.requests()).hasSize(7 + 2);
        assertThat(Duration.between(
                        discord.requests().get(0).time(),
                        discord.requests().get(1).time()))
                .isGreaterThanOrEqualTo(Duration.ofMillis(1500));
        assertThat(discord.pingedAnyone()).isFalse();
    }

    @Test
    void aDeletedWebhookIsLeftAloneAndItsAlertsWaitForTheNextStart() throws IOException {
        discord.replyNext(DiscordReplies.unknownWebhook());
        start(Installation.Mode.ON_REQUEST);
        raise("First");
        raise("Second");
        await().atMost(WAIT).until(monitor.getBean(AlertDelivery.class)::hasStopped);
        monitor.close();
        assertThat(discord.requests()).hasSize(1);

        start(Installation.Mode.ON_REQUEST);

        await().atMost(WAIT).until(() -> discord.messages().size() == 2);
        assertThat(TestTables.rows(database, "monitor.events"))
                .noneMatch(event -> event.contains(discord.url().getPath()));
    }

    @Test
    void aSiteThatKeepsFailingAlertsOnceAndOnceMoreWhenItRecoversAndTheViewsComeBackFromTheEvents() throws IOException {
        start(Installation.Mode.ON_REQUEST);
        monitor.getBean(Requests.class).crawl("alder", Cause.OPERATOR, last -> true);
        release(1);
        SiteTracker site = monitor.getBean(SiteTracker.class);
        var covers = new Coverage(1, 0);
        site.failed(new PublicationFailed("a", covers, Step.DEPLOY, "no room"));
        site.failed(new PublicationFailed("b", covers, Step.DEPLOY, "no room"));
        site.published(new SitePublished("c", covers));
        await().atMost(WAIT)
                .until(() -> monitor.getBean(AlertBook.class).queued().isEmpty());
        assertThat(discord.messages())
                .extracting(message -> message.lines().findFirst().orElseThrow())
                .containsExactly("**Site deploy failed**", "**Recovered: Site deploy failed**");

        String[] views = {"monitor.runs", "monitor.site", "monitor.alerts", "monitor.incidents"};
        List<String> live = TestTables.rows(database, views);
        TestTables.truncate(database, views);
        monitor.getBean(EventLog.class).replay(monitor.getBean(Projection.class));

        assertThat(TestTables.rows(database, views)).hasSize(4).isEqualTo(live);
    }

    private void start(Installation.Mode mode) throws IOException {
        Path config = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: ops@example.com
                schedule: { zone: UTC }
                alerts: { discord: "%s" }
                shops: [{ id: alder, url: "https://alder.example" }]
                """.formatted(discord.url()));
        monitor = TestMonitor.start(config, database, clock, mode);
    }

    private void tick() {
        try {
            monitor.getBean("scheduler", Task.class).run();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private void release(long run) {
        var report = new RunReport(clock.instant(), 1, null, null, List.of());
        monitor.getBean(RunTracker.class).released(new RunReleased("alder", run, null, 0, false, 1, report));
    }

    private void raise(String title) {
        monitor.getBean(Alerts.class).raise(new Alert(title, "@everyone", null));
    }

    private List<String> statuses() {
        return monitor.getBean(Runs.class).all().stream().map(Run::status).toList();
    }

    private void awaitStatuses(String... expected) {
        await().atMost(WAIT).untilAsserted(() -> assertThat(statuses()).containsExactly(expected));
    }
}
