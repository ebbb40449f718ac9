package io.pricemill.monitor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.runtime.ServiceLauncher;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.Delivery;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.alerts.AlertDelivery;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.receivers.FakeNtfy;
import io.pricemill.simulator.receivers.FakeWebhook;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The monitor's application with several channels, some of which fail. */
class ChannelsTest {
    private static final Duration WAIT = Duration.ofSeconds(60);

    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final FakeNtfy ntfy = new FakeNtfy();

    @AutoClose
    private final FakeWebhook webhook = new FakeWebhook();

    private final DatabaseAddress database = TestServers.newDatabase();
    private final TestClock clock = new TestClock("2026-07-25T03:00:00Z");

    @AutoClose
    private ConfigurableApplicationContext monitor;

    @Test
    void aChannelThatIsDownNeitherBlocksNorRepeatsTheOthersAndCatchesUpAfterARestart() throws IOException {
        ntfy.requireToken("right");
        webhook.replyNext(Response.status(503).withHeader("Retry-After", "3600"));
        String channels = "discord: '%s', webhook: '%s', ntfy: {url: '%s', token: TOKEN}"
                .formatted(discord.url(), webhook.url(), ntfy.url());
        start(channels.replace("TOKEN", "wrong"));
        raise("First");
        await().atMost(WAIT)
                .until(() -> backlogs()
                        .equals(List.of(
                                "1 alerts.ntfy answered 401; correct it and start again",
                                "2 alerts.webhook answered 503")));
        assertThat(discordTitles()).containsExactly("**First**", "**Alerts do not reach alerts.ntfy**");

        monitor.close();
        start(channels.replace("TOKEN", "right"));
        awaitEmptyQueue();

        String recovered = "Recovered: Alerts do not reach alerts.ntfy";
        assertThat(discordTitles()).hasSize(3).endsWith("**" + recovered + "**");
        assertThat(ntfy.messages()).map(FakeNtfy.Notification::title).containsExactly("First", recovered);
        assertThat(webhook.messages())
                .map(body -> body.get("title").asString())
                .containsExactly("First", "Alerts do not reach alerts.ntfy", recovered);
        assertThat(webhook.requests().get(1).body())
                .isEqualTo(webhook.requests().get(0).body());
        assertThat(TestTables.rows(database, "monitor.events").toString()).doesNotContain("simulated-", "wrong");
        List<String> live = TestTables.rows(database, "monitor.alerts");
        EventLog log = monitor.getBean(EventLog.class);
        log.transact(() -> {
            monitor.getBean(JdbcClient.class).sql("delete from alerts").update();
            log.replay(monitor.getBean(Projection.class));
        });
        assertThat(TestTables.rows(database, "monitor.alerts")).hasSize(3).isEqualTo(live);
    }

    @Test
    void aLastingOutageAndARefusalAreToldOnTheOtherChannels() throws IOException {
        ntfy.close();
        webhook.replyNext(Response.status(422), Response.status(422), Response.status(422));
        start("discord: '%s', webhook: '%s', ntfy: '%s'".formatted(discord.url(), webhook.url(), ntfy.url()));
        raise("First");

        await().atMost(WAIT).untilAsserted(() -> {
            clock.advance(Duration.ofSeconds(11));
            assertThat(discordTitles())
                    .contains("**Alerts do not reach alerts.webhook**", "**Alerts do not reach alerts.ntfy**");
        });

        monitor.close();
        start("discord: '%s'".formatted(discord.url()));
        awaitEmptyQueue();
        assertThat(monitor.getBean(AlertBook.class).after(0).get(0).delivery()).isEqualTo(Delivery.REFUSED);
        assertThat(monitor.getBean(AlertBook.class).incidents())
                .noneMatch(incident -> incident.title().startsWith("Alerts do not reach"));
    }

    @Test
    void anAlertQueuedBeforeThereWereChannelsGoesToDiscordAlone() throws IOException {
        try (var schema = Database.connect(database, Service.MONITOR, "test")) {
            Flyway.configure()
                    .dataSource(schema)
                    .schemas("monitor")
                    .locations("classpath:db/kit", "classpath:db/monitor")
                    .target("6")
                    .load()
                    .migrate();
        }
        TestTables.query(database, """
                insert into monitor.alerts values (1, now(), 'Sent', 'a', null, 'delivered'), (2, now(), 'Queued', 'b', null, null)
                """);

        start("discord: '%s', ntfy: '%s'".formatted(discord.url(), ntfy.url()));
        awaitEmptyQueue();

        assertThat(discordTitles()).containsExactly("**Queued**");
        assertThat(ntfy.requests()).isEmpty();
    }

    private void start(String channels) throws IOException {
        Path config = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: ops@example.com
                alerts: { %s }
                shops: [{ id: alder, url: "https://alder.example" }]
                """.formatted(channels));
        Settings settings = SettingsFile.load(config, Map.of(), List.of());
        var commands = new Installation.Commands("pricemill", "");
        monitor = ServiceLauncher.start(
                MonitorApplication.class,
                new Installation(
                        settings,
                        database,
                        TestServers.broker(),
                        folder,
                        clock,
                        Installation.Mode.ON_REQUEST,
                        commands),
                new Instance(Service.MONITOR, "test", null));
    }

    private void raise(String title) {
        monitor.getBean(Alerts.class).raise(new Alert(title, "Some text.", null));
    }

    private List<String> backlogs() {
        return monitor.getBean(AlertDelivery.class).backlogs().stream()
                .map(backlog -> backlog.alerts() + " " + backlog.reason())
                .toList();
    }

    private List<String> discordTitles() {
        return discord.messages().stream()
                .map(message -> message.lines().findFirst().orElseThrow())
                .toList();
    }

    private void awaitEmptyQueue() {
        await().atMost(WAIT)
                .until(() -> monitor.getBean(AlertBook.class).queued().isEmpty());
    }
}
