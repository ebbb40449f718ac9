package io.pricemill.platforms.tables;

import io.pricemill.platforms.reading.Unreadable;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows under a header. Empty rows and repeats of the header are passed over. */
public final class Table {
    private static final Pattern BEFORE_COMMA = Pattern.compile("\\p{Sc}?\\d{1,3}");
    private static final Pattern AFTER_COMMA =
            Pattern.compile("\\d{2,3}(?:\\.\\d+)? ?(?:[A-Z]{3}|\\p{Sc}|원)|0\\d\\d(?:\\.\\d+)?");

    private final String text;
    private final Header header;
    private final Set<String> wanted;

    /** Keeps only the {@code wanted} columns. Throws {@link Unreadable} if the header names one of them twice. */
    public Table(String text, Header header, Set<String> wanted) {
        this.text = text;
        this.header = header;
        this.wanted = wanted.stream().map(Header::key).collect(Collectors.toSet());
        for (String column : wanted) {
            if (Collections.frequency(header.names(), Header.key(column)) > 1) {
                throw new Unreadable("the header has two " + column + " columns. Remove or rename one");
            }
        }
    }

    static CSVFormat quoted(char separator) {
        return CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    /** Throws {@link Unreadable} if a quote is out of place. */
    public List<Row> rows() {
        CSVFormat quoted = quoted(header.separator());
        try {
            return rows(quoted);
        } catch (Unreadable strayQuote) {
            if (header.separator() != '\t') {
                throw strayQuote;
            }
            // Programs write tab-separated files without quoting, so there a title may start with a quote.
            return rows(quoted.builder().setQuote(null).get());
        }
    }

    private List<Row> rows(CSVFormat format) {
        List<Row> rows = new ArrayList<>();
        long line = header.linesBefore() + 2L;
        long firstLine = line;
        try (var reader = new BufferedReader(new StringReader(text))) {
            for (int skipped = 0; skipped <= header.linesBefore(); skipped++) {
                reader.readLine();
            }
            CSVParser parser = format.parse(reader);
            for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
                List<String> cells = records.next().toList();
                long start = line;
                line = firstLine + parser.getCurrentLineNumber();
                if (cells.stream().anyMatch(this::swallowsARow)) {
                    throw strayQuote(start);
                }
                if (!isFiller(cells)) {
                    rows.add(row(start, cells));
                }
            }
        } catch (IOException | UncheckedIOException openQuote) {
            throw strayQuote(line);
        }
        return rows;
    }

    private boolean swallowsARow(String cell) {
        return header.separator() == '\t'
                && cell.indexOf('\n') >= 0
                && cell.chars().filter(letter -> letter == '\t').count()
                        >= header.names().size() - 1;
    }

    private static Unreadable strayQuote(long line) {
        return new Unreadable("line " + line + ": a cell starts with a quote and does not end with one."
                + " Put the whole cell in quotes, and double those inside it");
    }

    private boolean isFiller(List<String> cells) {
        boolean isHeader = IntStream.range(0, cells.size())
                .allMatch(at -> at < header.names().size()
                        && Header.key(cells.get(at)).equals(header.names().get(at)));
        return isHeader || cells.stream().allMatch(String::isBlank);
    }

    private Row row(long line, List<String> cells) {
        int columns = header.names().size();
        Map<String, String> byName = new HashMap<>();
        for (int at = 0; at < Math.min(columns, cells.size()); at++) {
            if (wanted.contains(header.names().get(at))) {
                byName.put(header.names().get(at), cells.get(at));
            }
        }
        if (splitsAPrice(cells)) {
            return new Row(line, byName, "a price seems to be split at its comma. Put it in quotes");
        }
        boolean shifted = cells.stream().skip(columns).anyMatch(cell -> !cell.isBlank());
        String flaw = "it has %d cells under %d headings. Put a cell that holds the separator in quotes";
        return new Row(line, byName, shifted ? flaw.formatted(cells.size(), columns) : null);
    }

    /** The count of cells does not show this where the row's last cell is empty or left out. */
    private boolean splitsAPrice(List<String> cells) {
        return header.separator() == ','
                && IntStream.range(0, Math.min(header.names().size(), cells.size() - 1))
                        .filter(at -> header.names().get(at).contains("price")
                                && wanted.contains(header.names().get(at)))
                        .anyMatch(at -> BEFORE_COMMA.matcher(cells.get(at)).matches()
                                && AFTER_COMMA.matcher(cells.get(at + 1)).matches());
    }
}
