package io.pricemill.kit.rebuild;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.rebuild.ViewReport.Example;
import io.pricemill.kit.rebuild.ViewReport.Fault;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A stored view and its replayed copy. Rows are paired on their keys, and compared as text, so 12.5 is not 12.50. */
final class ViewPair {
    private static final int EXAMPLES_OF_A_FAULT = 3;

    private final JdbcClient jdbc;
    private final String name;
    private final String stored;
    private final String replayed;
    private final Shape shape;

    ViewPair(JdbcClient jdbc, String schema, String name, Shape shape) {
        this.jdbc = jdbc;
        this.name = name;
        this.stored = schema + "." + name;
        this.replayed = "pg_temp." + name;
        this.shape = shape;
    }

    String name() {
        return name;
    }

    Optional<String> damage() {
        return shape.damageIn(Shape.of(jdbc, stored));
    }

    ViewReport compare() {
        long rows =
                jdbc.sql("select count(*) from " + replayed).query(Long.class).single();
        return damage().map(damage -> ViewReport.damaged(name, rows, damage)).orElseGet(() -> compareRows(rows));
    }

    /** Touches only the wrong rows, and takes no lock that a reader would wait for. */
    void mendRows() {
        jdbc.sql("delete from %s stored where not exists (select from %s replayed where %s and %s = %s)"
                        .formatted(stored, replayed, sameKey(), text("stored"), text("replayed")))
                .update();
        jdbc.sql(
                        "insert into %1$s (%2$s) select %2$s from %3$s replayed where not exists (select from %1$s stored where %4$s)"
                                .formatted(stored, each(shape.columns(), "\"%s\"", ", "), replayed, sameKey()))
                .update();
    }

    private ViewReport compareRows(long rows) {
        String counts = Stream.of(Fault.values())
                .map(fault -> "count(*) filter (where %s) as %s".formatted(condition(fault), fault.code()))
                .collect(joining(", "));
        ViewReport counted = jdbc.sql("select " + counts + " from " + paired())
                .query((row, number) -> new ViewReport(
                        name,
                        rows,
                        row.getLong("missing"),
                        row.getLong("extra"),
                        row.getLong("differing"),
                        List.of(),
                        null))
                .single();
        if (counted.isSound()) {
            return counted;
        }
        List<Example> examples =
                Stream.of(Fault.values()).flatMap(this::examples).toList();
        return new ViewReport(name, rows, counted.missing(), counted.extra(), counted.differing(), examples, null);
    }

    private Stream<Example> examples(Fault fault) {
        String side = fault == Fault.EXTRA ? "stored" : "replayed";
        String key = each(shape.key(), "'%1$s=' || " + side + ".%1$s::text", " || ', ' || ");
        String columns = fault == Fault.DIFFERING
                ? each(
                        shape.columns(),
                        "case when stored.%1$s::text is distinct from replayed.%1$s::text then '%1$s' end",
                        ", ")
                : "";
        String sql =
                "select %s as key, array_remove(array[%s]::text[], null) as columns from %s where %s order by 1 limit ?"
                        .formatted(key, columns, paired(), condition(fault));
        return jdbc
                .sql(sql)
                .param(EXAMPLES_OF_A_FAULT)
                .query((row, number) -> new Example(fault, row.getString("key"), List.of((String[])
                        row.getArray("columns").getArray())))
                .list()
                .stream();
    }

    private String condition(Fault fault) {
        return switch (fault) {
            case MISSING -> "stored.ctid is null";
            case EXTRA -> "replayed.ctid is null";
            case DIFFERING -> "%s and %s <> %s".formatted(sameKey(), text("stored"), text("replayed"));
        };
    }

    private String paired() {
        return "%s stored full join %s replayed on %s".formatted(stored, replayed, sameKey());
    }

    private String sameKey() {
        return each(shape.key(), "stored.%1$s = replayed.%1$s", " and ");
    }

    private String text(String side) {
        return "row(" + each(shape.columns(), side + ".%s", ", ") + ")::text";
    }

    private static String each(List<String> columns, String pattern, String separator) {
        return columns.stream().map(pattern::formatted).collect(joining(separator));
    }
}
