package io.pricemill.standalone.hosting;

import io.pricemill.model.servers.DatabaseAddress;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Frees the room of deleted rows. Autovacuum first looks after a minute, which a short command never gives it. */
public final class DeadRows {
    private static final Logger LOG = LoggerFactory.getLogger(DeadRows.class);
    private static final int PATIENCE_SECONDS = 20;

    /** Long values, such as a buffer's pages, are counted in a table of their own. */
    private static final String WORTH_A_VACUUM = """
            select oid::regclass::text from pg_class
            where relkind = 'r' and exists (
                select from unnest(array[oid, reltoastrelid]) as part
                where pg_stat_get_dead_tuples(part) > pg_stat_get_live_tuples(part) / 5)
            order by relpages
            """;

    private DeadRows() {}

    /** A failure is only logged, since the next call makes up for it. */
    public static void clear(DatabaseAddress database) {
        var jdbc = new JdbcTemplate(new DriverManagerDataSource(database.url(), database.user(), database.password()));
        jdbc.setQueryTimeout(PATIENCE_SECONDS);
        try {
            List<String> tables = jdbc.query(WORTH_A_VACUUM, (row, number) -> row.getString(1));
            if (!tables.isEmpty()) {
                jdbc.execute("vacuum (skip_locked) " + String.join(", ", tables));
            }
        } catch (DataAccessException e) {
            LOG.warn("The room of deleted rows was not freed", e);
        }
    }
}
