package io.pricemill.testkit;

import io.pricemill.model.servers.DatabaseAddress;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Plain SQL for tests that look behind a service. */
public final class TestTables {
    private TestTables() {}

    /** The first column of a query, as text. */
    public static List<String> query(DatabaseAddress database, String sql) {
        try (Connection connection = DriverManager.getConnection(database.url(), database.user(), database.password());
                Statement statement = connection.createStatement()) {
            List<String> values = new ArrayList<>();
            if (statement.execute(sql)) {
                ResultSet rows = statement.getResultSet();
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    /** Every row of these tables, in a fixed order. */
    public static List<String> rows(DatabaseAddress database, String... tables) {
        return Stream.of(tables)
                .flatMap(table -> query(database, "select whole::text from " + table + " whole order by 1").stream())
                .toList();
    }

    public static void truncate(DatabaseAddress database, String... tables) {
        query(database, "truncate " + String.join(", ", tables));
    }
}
