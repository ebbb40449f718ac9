package io.pricemill.standalone.offerfile;

import io.pricemill.matcher.imports.Naming;
import io.pricemill.matcher.imports.Series;
import io.pricemill.model.OperatorException;
import io.pricemill.platforms.tables.Header;
import io.pricemill.platforms.tables.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The price history in a file.
 *
 * @param warnings about rows that were passed over
 */
public record HistoryFile(Naming naming, List<Series> series, List<String> warnings) {
    private static final int MAX_ROWS = 2_000_000;

    /** Throws {@link OperatorException} unless every row can be read. */
    public static HistoryFile read(Path file, HistoryDialect dialect, Instant now) {
        return TableFile.read(file, dialect.charset(), text -> read(text, dialect, now));
    }

    public long rows() {
        return series.stream().mapToLong(each -> each.rows().size()).sum();
    }

    private static HistoryFile read(Table.Text text, HistoryDialect dialect, Instant now) throws IOException {
        Header header = Header.find(TableFile.opening(text, HistoryColumns.EXPECTED), HistoryColumns.known())
                .orElseThrow(() -> new Refusal("it has no header row. " + HistoryColumns.EXPECTED));
        var columns = new HistoryColumns(header, dialect.shop() != null);
        var table = new Table(text, header, columns.used());
        var cells = new HistoryCells(columns, dialect, now);
        table.fold(AtomicInteger::new, (count, row) -> {
            requireWithinLimit(count.incrementAndGet());
            cells.learnFrom(row);
        });
        HistoryRows rows = table.fold(() -> new HistoryRows(cells), HistoryRows::add);
        return new HistoryFile(columns.naming(), rows.series(), rows.warnings());
    }

    private static void requireWithinLimit(int rows) {
        if (rows > MAX_ROWS) {
            throw new Refusal(String.format(
                    Locale.ROOT, "it holds more than the limit of %,d rows. Split it, and import each part", MAX_ROWS));
        }
    }
}
