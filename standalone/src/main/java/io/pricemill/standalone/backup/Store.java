package io.pricemill.standalone.backup;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.Service;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Everything that Pricemill keeps in a database, found in its catalogue through one connection. */
final class Store {
    /** The services' schemas, and the one that they share. */
    static final List<String> SCHEMAS = Stream.concat(
                    Stream.of(Service.values()).map(Service::code), Stream.of("pricemill"))
            .toList();

    private final Connection connection;
    private final JdbcTemplate template;
    private final JdbcClient jdbc;

    Store(Connection connection) {
        this.connection = connection;
        this.template = new JdbcTemplate(new SingleConnectionDataSource(connection, true));
        this.jdbc = JdbcClient.create(template);
        // Values are written alike whatever the server's defaults, and a large table takes as long as it takes.
        execute("""
                set timezone = 'UTC'; set intervalstyle = postgres; set extra_float_digits = 3;
                set statement_timeout = 0; set idle_in_transaction_session_timeout = 0""");
    }

    JdbcClient jdbc() {
        return jdbc;
    }

    void execute(String sql) {
        template.execute(sql);
    }

    CopyManager copier() throws SQLException {
        return connection.unwrap(PGConnection.class).getCopyAPI();
    }

    /** Starts a transaction. Closing the connection rolls it back. */
    void begin() throws SQLException {
        connection.setAutoCommit(false);
    }

    void commit() throws SQLException {
        connection.commit();
        connection.setAutoCommit(true);
    }

    /** Those worth keeping: not the record of migrations, which a restore makes anew, nor what a crash empties. */
    List<Table> tables() {
        return jdbc.sql("""
                select nspname, relname, array_agg(attname::text order by attnum)
                from pg_class
                join pg_namespace on pg_namespace.oid = relnamespace
                join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
                where nspname = any(?) and relkind = 'r' and relpersistence = 'p' and relname <> 'flyway_schema_history'
                group by 1, 2 order by 1, 2
                """)
                .param(Columns.array(SCHEMAS))
                .query((row, number) -> new Table(row.getString(1), row.getString(2), List.of((String[])
                        row.getArray(3).getArray())))
                .list();
    }

    /** Those that have given out a number. */
    List<Manifest.Sequence> sequences() {
        return jdbc.sql("""
                select schemaname as schema, sequencename as name, last_value as last from pg_sequences
                where schemaname = any(?) and last_value is not null order by 1, 2
                """)
                .param(Columns.array(SCHEMAS))
                .query(Manifest.Sequence.class)
                .list();
    }
}
