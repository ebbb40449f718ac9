package io.pricemill.kit.rebuild;

import java.sql.Connection;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** The one connection of a rebuild. Its temporary tables end with it, however it ends. */
final class Session {
    private final DataSource connection;
    private final JdbcTemplate template;
    private final JdbcClient jdbc;

    Session(Connection open) {
        connection = new SingleConnectionDataSource(open, true);
        template = new JdbcTemplate(connection);
        jdbc = JdbcClient.create(template);
        // A plan that was made for an empty table must not be kept while it fills.
        execute("set plan_cache_mode = force_custom_plan");
    }

    DataSource dataSource() {
        return connection;
    }

    JdbcClient jdbc() {
        return jdbc;
    }

    void execute(String sql) {
        template.execute(sql);
    }

    /** Until the transaction ends, plain names mean this schema's tables. */
    void lookIn(String schema) {
        // Temporary tables come first unless they are given a place.
        execute("set local search_path = " + schema + ", pg_temp");
    }

    /** Until the transaction ends, plain names mean the temporary tables and nothing else. */
    void lookInTemporaryTables() {
        execute("set local search_path = pg_temp");
    }

    /** Runs work in a transaction that sees the database at one moment. */
    <T> T inSnapshot(Supplier<T> work) {
        var snapshot = new TransactionTemplate(new JdbcTransactionManager(connection));
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        return snapshot.execute(transaction -> work.get());
    }
}
