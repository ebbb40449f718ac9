package io.pricemill.publisher.publishing;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Service;
import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Response;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class DeadManPingTest {
    private static final String SECRET = "5bf66975-d4c7-4bf5-bcc8-b8d8a82ea278";

    @TempDir
    Path folder;

    @AutoClose
    private final LoopbackServer service = new LoopbackServer();

    @AutoClose
    private final HikariDataSource database = Database.connect(TestServers.newDatabase(), Service.PUBLISHER, "test");

    private final Queue<Response> scripted = new ConcurrentLinkedQueue<>();
    private final TestClock clock = new TestClock("2026-07-25T04:10:00Z");
    private final Troubles troubles = new Troubles(clock);
    private final Backlog backlog = new Backlog(JdbcClient.create(database));
    private final EventLog log = new EventLog(Service.PUBLISHER, database, backlog, clock);

    @BeforeEach
    void serve() {
        Database.migrate(database, Service.PUBLISHER);
        service.serve(request -> Objects.requireNonNullElse(scripted.poll(), Response.text(200, "OK")));
    }

    @Test
    void newDataIsPingedOnceAndTheSameDataAfterARestartIsNot() throws Exception {
        DeadManPing ping = start(Installation.Mode.SCHEDULED);
        Instant morning = clock.instant();
        ping.run();
        assertThat(service.requests()).isEmpty();

        publish(ping, morning);
        assertThat(service.requests()).singleElement().returns("/" + SECRET, request -> request.target());

        clock.advance(Duration.ofHours(14));
        DeadManPing restarted = start(Installation.Mode.SCHEDULED);
        publish(restarted, morning);
        assertThat(service.requests()).hasSize(1);
        publish(restarted, clock.instant());
        assertThat(service.requests()).hasSize(2);
    }

    @Test
    void aBurstOfPublicationsStaysWithinFivePingsAMinuteAndItsLastIsPinged() throws Exception {
        DeadManPing ping = start(Installation.Mode.SCHEDULED);
        for (int shop = 0; shop < 19; shop++) {
            clock.advance(Duration.ofSeconds(3));
            publish(ping, clock.instant());
        }
        assertThat(service.requests()).hasSize(4);

        assertThat(ping.finish()).isEmpty();
        assertThat(backlog.pinged()).contains(clock.instant());
    }

    @Test
    void aRefusalIsATroubleWithoutTheAddressUntilALaterTryGetsThrough() throws Exception {
        DeadManPing ping = start(Installation.Mode.SCHEDULED);
        scripted.addAll(List.of(Response.text(200, "OK (not found)"), Response.status(503)));

        publish(ping, clock.instant());
        clock.advance(Duration.ofMinutes(4));
        ping.run();
        assertThat(service.requests()).hasSize(1);
        assertThat(troubles.current())
                .singleElement()
                .asString()
                .contains("no such check")
                .doesNotContain(SECRET);

        clock.advance(Duration.ofMinutes(1));
        ping.run();
        assertThat(service.requests()).hasSize(3);
        assertThat(troubles.current()).isEmpty();
    }

    @Test
    void aCommandIsToldOfAFailureAtItsEndAndMeetsNoTrouble() throws Exception {
        DeadManPing ping = start(Installation.Mode.ON_REQUEST);
        scripted.add(Response.redirect("/login"));

        ping.wentLive(clock.instant());

        assertThat(ping.finish()).get().asString().contains("answered 302");
        assertThat(troubles.current()).isEmpty();
    }

    private static void publish(DeadManPing ping, Instant dataAt) throws InterruptedException {
        ping.wentLive(dataAt);
        ping.run();
    }

    private DeadManPing start(Installation.Mode mode) throws IOException {
        Path config = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: ops@example.com
                site: { ping: "%s/%s" }
                shops: [{ id: alder, url: "https://alder.example" }]
                """.formatted(service.url(), SECRET));
        Settings settings = SettingsFile.load(config, Map.of(), List.of());
        return new DeadManPing(
                log, backlog, troubles, new Installation(settings, null, null, folder, clock, mode, null));
    }
}
