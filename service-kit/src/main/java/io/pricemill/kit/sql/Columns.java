package io.pricemill.kit.sql;

import io.pricemill.model.Coded;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Turns rows into one array a column, so that a single statement over {@code unnest} writes them all. */
public final class Columns<T> {
    private final Collection<T> rows;
    private final List<Object> arrays = new ArrayList<>();

    /** Reads one column of a row. */
    public interface Cell<T> {
        @Nullable
        Object of(T row);
    }

    private Columns(Collection<T> rows) {
        this.rows = rows;
    }

    public static <T> Columns<T> of(Collection<T> rows) {
        return new Columns<>(rows);
    }

    /** One column of text, as for {@code where id = any(?)}. */
    public static Columns<String> single(Collection<String> values) {
        return of(values).add(value -> value);
    }

    /** A text array, as one parameter of a query. */
    public static Object array(Collection<String> values) {
        return values.toArray(String[]::new);
    }

    /** Adds a column, sent as text. The statement casts it, as in {@code ?::numeric[]}. */
    public Columns<T> add(Cell<T> cell) {
        arrays.add(rows.stream().map(row -> text(cell.of(row))).toArray(String[]::new));
        return this;
    }

    /** Adds a column from a part that some rows lack, and that is null in those. */
    public <P> Columns<T> addFrom(Function<T, @Nullable P> part, Cell<P> cell) {
        return add(row -> {
            P found = part.apply(row);
            return found == null ? null : cell.of(found);
        });
    }

    /** Adds the columns of as many other rows. */
    public Columns<T> addAll(Columns<?> beside) {
        arrays.addAll(beside.arrays);
        return this;
    }

    public Columns<T> addBytes(Function<T, byte[]> cell) {
        arrays.add(rows.stream().map(cell).toArray(byte[][]::new));
        return this;
    }

    /** Runs a statement whose parameters are {@code first}, then the columns in the order they were added. */
    public void update(JdbcClient jdbc, String sql, Object... first) {
        if (!rows.isEmpty()) {
            jdbc.sql(sql).params(first).params(arrays).update();
        }
    }

    private static @Nullable String text(@Nullable Object value) {
        if (value instanceof String text) {
            return text;
        }
        if (value instanceof Coded coded) {
            return coded.code();
        }
        return value == null ? null : value.toString();
    }
}
