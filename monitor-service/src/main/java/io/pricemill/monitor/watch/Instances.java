package io.pricemill.monitor.watch;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Heartbeat;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of last heartbeats, which any process can read. An instance that stopped cleanly is not in it. */
@Component
public class Instances {
    private static final Duration SILENT_KEPT = Duration.ofDays(1);

    private final JdbcClient jdbc;
    private final Clock clock;

    public Instances(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** In the pipeline's order. Only the monitor listens, so while it or Kafka is down, all fall silent. */
    public List<InstanceStatus> all() {
        Instant now = clock.instant();
        boolean anyRunning = anyRunning();
        return jdbc
                .sql("select *, silent_at >= ? as recent from instances where silent_at > ? order by instance")
                .params(Times.utc(now), Times.utc(now.minus(SILENT_KEPT)))
                .query((row, number) -> status(row, anyRunning && row.getBoolean("recent")))
                .list()
                .stream()
                .sorted(Comparator.comparing(InstanceStatus::service))
                .toList();
    }

    /** Whether any service is connected to the database. Unlike heartbeats, this shows a stop or a kill at once. */
    public boolean anyRunning() {
        return Database.servesAnyService(jdbc);
    }

    void store(List<HeartbeatBoard.Heard> heard) {
        Columns.of(heard)
                .add(each -> each.heartbeat().service())
                .add(each -> each.heartbeat().instance())
                .add(HeartbeatBoard.Heard::at)
                .add(HeartbeatBoard.Heard::silentAt)
                .add(each -> Json.MAPPER.writeValueAsString(each.heartbeat()))
                .update(jdbc, """
                        insert into instances (service, instance, heard_at, silent_at, heartbeat)
                        select * from unnest(?::text[], ?::text[], ?::timestamptz[], ?::timestamptz[], ?::json[])
                        on conflict (service, instance) do update
                        set heard_at = excluded.heard_at, silent_at = excluded.silent_at, heartbeat = excluded.heartbeat
                        """);
    }

    void forget(List<Heartbeat> senders) {
        Columns.of(senders).add(Heartbeat::service).add(Heartbeat::instance).update(jdbc, """
                delete from instances where (service, instance) in (select * from unnest(?::text[], ?::text[]))
                """);
    }

    void forgetLongSilent() {
        jdbc.sql("delete from instances where silent_at <= ?")
                .param(Times.utc(clock.instant().minus(SILENT_KEPT)))
                .update();
    }

    private static InstanceStatus status(ResultSet row, boolean alive) throws SQLException {
        Heartbeat last = Json.MAPPER.readValue(row.getString("heartbeat"), Heartbeat.class);
        return new InstanceStatus(
                last.service(),
                last.instance(),
                Times.read(row, "heard_at"),
                alive ? InstanceStatus.State.ALIVE : InstanceStatus.State.SILENT,
                last.crawls(),
                last.activities(),
                last.troubles());
    }
}
