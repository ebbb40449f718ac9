package io.pricemill.kit.events;

import io.pricemill.kit.codec.EventTypes;
import io.pricemill.kit.codec.Json;
import io.pricemill.model.Service;
import io.pricemill.model.events.Event;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads a service's events in order. In a transaction, only a few are in memory at a time. */
public final class StoredEvents {
    private static final int FETCH_ROWS = 25;

    private final JdbcClient jdbc;
    private final Service service;

    /** An event as it is stored. */
    public record Row(long position, String type, int version, String data) {
        static Row of(ResultSet row, int number) throws SQLException {
            return new Row(
                    row.getLong("position"), row.getString("type"), row.getInt("version"), row.getString("data"));
        }

        public Event event() {
            return Json.MAPPER.readValue(data, EventTypes.find(type, version));
        }
    }

    public StoredEvents(DataSource database, Service service) {
        var template = new JdbcTemplate(database);
        template.setFetchSize(FETCH_ROWS);
        this.jdbc = JdbcClient.create(template);
        this.service = service;
    }

    /** Hands over at most {@code limit} events that follow a position, and says how many there were. */
    public int forEachAfter(long position, int limit, Consumer<Row> reader) {
        String sql = "select * from " + service.code() + ".events where position > ? order by position limit ?";
        try (Stream<Row> rows = jdbc.sql(sql).params(position, limit).query(Row::of).stream()) {
            int count = 0;
            for (Iterator<Row> each = rows.iterator(); each.hasNext(); count++) {
                reader.accept(each.next());
            }
            return count;
        }
    }
}
