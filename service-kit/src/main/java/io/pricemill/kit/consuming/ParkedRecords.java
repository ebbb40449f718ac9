package io.pricemill.kit.consuming;

import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The table of records that could not be handled. */
final class ParkedRecords {
    private final JdbcClient jdbc;

    ParkedRecords(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void add(Incoming record, String reason) {
        jdbc.sql("""
                insert into parked (topic, key, payload, what, reason, attempts) values (?, ?, ?, ?, ?, 1)
                on conflict do nothing
                """)
                .params(record.topic(), record.key(), record.payload(), record.what(), reason)
                .update();
    }

    void failedAgain(long id, String reason) {
        jdbc.sql("update parked set attempts = attempts + 1, tried_at = now(), reason = ? where id = ?")
                .params(reason, id)
                .update();
    }

    List<Long> ids() {
        return jdbc.sql("select id from parked order by id").query(Long.class).list();
    }

    /** Removes a record for another try; rolling back puts it back. */
    Optional<Incoming> take(long id) {
        return jdbc.sql("delete from parked where id = ? returning topic, key, payload")
                .param(id)
                .query((row, number) -> new Incoming(row.getString(1), row.getString(2), row.getBytes(3)))
                .optional();
    }

    /** How many are parked and why the oldest is, if any is. */
    Optional<String> summary() {
        return jdbc.sql("select count(*) over (), key, topic, reason from parked order by id limit 1")
                .query((row, number) -> "%d parked, and tried again every minute; the oldest, for %s on %s: %s"
                        .formatted(row.getLong(1), row.getString(2), row.getString(3), row.getString(4)))
                .optional();
    }
}
