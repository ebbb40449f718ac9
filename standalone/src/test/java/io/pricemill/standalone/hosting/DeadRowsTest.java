package io.pricemill.standalone.hosting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeadRowsTest {
    private final DatabaseAddress database = TestServers.newDatabase();

    @Test
    void aBufferThatWasFilledAndEmptiedGivesItsRoomBack() {
        TestTables.query(database, """
                create table buffer (page text) with (autovacuum_enabled = false);
                alter table buffer alter page set storage external;
                insert into buffer select repeat('x', 100000) from generate_series(1, 40);
                delete from buffer
                """);
        assertThat(bytes()).isGreaterThan(4_000_000);
        // A session reports its counts as it ends.
        await().until(() -> TestTables.query(database, "select pg_stat_get_dead_tuples('buffer'::regclass)")
                .equals(List.of("40")));

        DeadRows.clear(database);

        assertThat(bytes()).isLessThan(200_000);
    }

    private long bytes() {
        return Long.parseLong(TestTables.query(database, "select pg_total_relation_size('buffer')")
                .get(0));
    }
}
