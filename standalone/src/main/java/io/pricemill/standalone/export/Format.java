package io.pricemill.standalone.export;

import io.pricemill.kit.codec.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** How rows are written. */
public enum Format {
    CSV,
    JSONL;

    private static final CSVFormat SPREADSHEET =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r]|\\s*[=+\\-@＝＋－＠]");

    public <T> void write(List<Column<T>> columns, Iterator<T> rows, Writer out) throws IOException {
        if (this == CSV) {
            SPREADSHEET.printRecord(out, columns.stream().map(Column::name).toArray());
        }
        while (rows.hasNext()) {
            T row = rows.next();
            if (this == CSV) {
                SPREADSHEET.printRecord(
                        out,
                        columns.stream()
                                .map(column -> asText(column.valueOf(row)))
                                .toArray());
            } else {
                var object = Json.MAPPER.createObjectNode();
                columns.forEach(column -> object.set(column.name(), Json.MAPPER.valueToTree(column.valueOf(row))));
                out.write(object + "\n");
            }
        }
    }

    private static @Nullable Object asText(@Nullable Object value) {
        return value instanceof String text && FORMULA.matcher(text).lookingAt() ? "'" + text : value;
    }

    /** A cell without the apostrophe that {@link #CSV} puts before a formula. */
    public static String unguarded(String cell) {
        boolean isGuarded =
                cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt();
        return isGuarded ? cell.substring(1) : cell;
    }

    /** As typed on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
