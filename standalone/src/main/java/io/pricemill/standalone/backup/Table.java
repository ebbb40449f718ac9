package io.pricemill.standalone.backup;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;

/** A table, with the columns that hold stored values. */
public record Table(String schema, String name, List<String> columns) {

    static String quoted(String schema, String name) {
        return quoted(schema) + "." + quoted(name);
    }

    static String quoted(String identifier) {
        return '"' + identifier.replace("\"", "\"\"") + '"';
    }

    /** Whether it is that table, with the same columns in any order. */
    boolean hasTheColumnsOf(Table other) {
        return title().equals(other.title()) && Set.copyOf(columns).equals(Set.copyOf(other.columns));
    }

    String sql() {
        return quoted(schema, name);
    }

    String sqlWithColumns() {
        return sql() + columns.stream().map(Table::quoted).collect(joining(", ", " (", ")"));
    }

    /** Its name in the zip. */
    String entry() {
        return schema + "/" + name + ".copy";
    }

    String title() {
        return schema + "." + name;
    }
}
