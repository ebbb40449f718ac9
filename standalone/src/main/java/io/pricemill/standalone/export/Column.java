package io.pricemill.standalone.export;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.Coded;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** A column's name, and how to read it from a row. */
public record Column<T>(String name, Columns.Cell<T> cell) {

    /** Null, a whole number, or text. Prices are text, so that no reader makes a float of them. */
    @Nullable
    Object valueOf(T row) {
        Object value = cell.of(row);
        if (value instanceof BigDecimal amount) {
            return amount.toPlainString();
        }
        if (value instanceof Instant time) {
            return time.truncatedTo(ChronoUnit.SECONDS).toString();
        }
        return value instanceof Coded coded ? coded.code() : value;
    }
}
