package io.pricemill.kit.rebuild;

import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * A table's definition, in words that do not name its schema.
 *
 * @param key the columns of the primary key
 * @param parts every column with its type, and every index and constraint
 */
record Shape(List<String> columns, List<String> key, List<String> parts) {
    private static final String COLUMNS = """
            select attname from pg_attribute
            where attrelid = to_regclass(:table) and attnum > 0 and not attisdropped order by attnum
            """;
    private static final String KEY = """
            select attname
            from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
            where indrelid = to_regclass(:table) and indisprimary order by array_position(indkey, attnum)
            """;
    private static final String PARTS = """
            select concat_ws(' ', 'column', attname, format_type(atttypid, atttypmod),
                             'default ' || pg_get_expr(adbin, adrelid), case when attnotnull then 'not null' end)
            from pg_attribute left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
            where attrelid = to_regclass(:table) and attnum > 0 and not attisdropped
            union all
            select 'index ' || relname from pg_index join pg_class on oid = indexrelid
            where indrelid = to_regclass(:table)
            union all
            select 'constraint ' || conname from pg_constraint where conrelid = to_regclass(:table) and contype = 'c'
            """;

    /** A table that does not exist has no columns. */
    static Shape of(JdbcClient jdbc, String table) {
        return new Shape(list(jdbc, COLUMNS, table), list(jdbc, KEY, table), list(jdbc, PARTS, table));
    }

    /** What keeps a stored table from being one of this shape. An index that the operator added does not. */
    Optional<String> damageIn(Shape stored) {
        if (stored.columns.isEmpty()) {
            return Optional.of("it does not exist");
        }
        return parts.stream()
                .filter(part -> !stored.parts.contains(part))
                .findFirst()
                .map(part -> "it lacks the " + part);
    }

    private static List<String> list(JdbcClient jdbc, String sql, String table) {
        return jdbc.sql(sql)
                .param("table", table)
                .query((row, number) -> row.getString(1))
                .list();
    }
}
