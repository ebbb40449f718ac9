package io.pricemill.platforms.tables;

import io.pricemill.platforms.reading.Stretch;
import io.pricemill.platforms.reading.Unreadable;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The rows under a header. Empty rows and repeats of the header are passed over. */
public final class Table {
    private static final Pattern BEFORE_COMMA = Pattern.compile("\\p{Sc}?\\d{1,3}");
    private static final Pattern AFTER_COMMA =
            Pattern.compile("\\d{2,3}(?:\\.\\d+)? ?(?:[A-Z]{3}|\\p{Sc}|원)|0\\d\\d(?:\\.\\d+)?");

    private static final int MAX_ROW_LENGTH = 4_000_000;

    private final Text text;
    private final Header header;
    private final int[] wantedPlaces;
    private final int[] pricePlaces;

    /** A table's text, which can be read more than once. */
    @FunctionalInterface
    public interface Text {
        Reader open() throws IOException;
    }

    public Table(String text, Header header, Set<String> wanted) {
        this(() -> new StringReader(text), header, wanted);
    }

    /** Keeps only the {@code wanted} columns. Throws {@link Unreadable} if the header names one of them twice. */
    public Table(Text text, Header header, Set<String> wanted) {
        this.text = text;
        this.header = header;
        List<String> names = header.names();
        wantedPlaces = wanted.stream()
                .map(Header::key)
                .mapToInt(names::indexOf)
                .filter(at -> at >= 0)
                .toArray();
        pricePlaces = IntStream.of(wantedPlaces)
                .filter(at -> names.get(at).contains("price"))
                .toArray();
        for (String column : wanted) {
            if (Collections.frequency(names, Header.key(column)) > 1) {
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
        return fold(ArrayList::new, List::add);
    }

    /**
     * Gives each row in turn to a {@code fresh} result, and holds none. It may start over with another result. Throws
     * {@link Unreadable} if a quote is out of place, and {@link UncheckedIOException} if the text cannot be read.
     */
    public <T> T fold(Supplier<T> fresh, BiConsumer<T, Row> add) {
        CSVFormat quoted = quoted(header.separator());
        try {
            return fold(quoted, fresh.get(), add);
        } catch (Unreadable strayQuote) {
            if (header.separator() != '\t') {
                throw strayQuote;
            }
            // Programs write tab-separated files without quoting, so there a title may start with a quote.
            return fold(quoted.builder().setQuote(null).get(), fresh.get(), add);
        }
    }

    private <T> T fold(CSVFormat format, T result, BiConsumer<T, Row> add) {
        long line = header.linesBefore() + 2L;
        long firstLine = line;
        try (var stretch = new Stretch(text.open(), MAX_ROW_LENGTH, Table::rowTooLong);
                var reader = new BufferedReader(stretch)) {
            for (int skipped = 0; skipped <= header.linesBefore(); skipped++) {
                reader.readLine();
            }
            CSVParser parser = format.parse(reader);
            for (CSVRecord record : parser) {
                stretch.ended();
                List<String> cells = Arrays.asList(record.values());
                long start = line;
                line = firstLine + parser.getCurrentLineNumber();
                if (header.separator() == '\t' && cells.stream().anyMatch(this::swallowsARow)) {
                    throw strayQuote(start);
                }
                if (!isFiller(cells)) {
                    add.accept(result, row(start, cells));
                }
            }
        } catch (UncheckedIOException failure) {
            throw failure.getCause() instanceof CSVException ? strayQuote(line) : failure;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return result;
    }

    private boolean swallowsARow(String cell) {
        return cell.indexOf('\n') >= 0
                && cell.chars().filter(letter -> letter == '\t').count()
                        >= header.names().size() - 1;
    }

    private static Unreadable rowTooLong() {
        return new Unreadable(
                "a row is longer than the limit of " + MAX_ROW_LENGTH + " characters, or a quote is never closed");
    }

    private static Unreadable strayQuote(long line) {
        return new Unreadable("line " + line + ": a cell starts with a quote and does not end with one."
                + " Put the whole cell in quotes, and double those inside it");
    }

    private boolean isFiller(List<String> cells) {
        boolean isHeader = cells.size() <= header.names().size();
        boolean isBlank = true;
        for (int at = 0; at < cells.size() && (isHeader || isBlank); at++) {
            isHeader =
                    isHeader && Header.key(cells.get(at)).equals(header.names().get(at));
            isBlank = isBlank && cells.get(at).isBlank();
        }
        return isHeader || isBlank;
    }

    private Row row(long line, List<String> cells) {
        int columns = header.names().size();
        Map<String, String> byName = new HashMap<>();
        for (int at : wantedPlaces) {
            if (at < cells.size()) {
                byName.put(header.names().get(at), cells.get(at));
            }
        }
        if (splitsAPrice(cells)) {
            return new Row(line, byName, "a price seems to be split at its comma. Put it in quotes");
        }
        boolean shifted = cells.size() > columns && cells.stream().skip(columns).anyMatch(cell -> !cell.isBlank());
        String flaw = "it has %d cells under %d headings. Put a cell that holds the separator in quotes";
        return new Row(line, byName, shifted ? flaw.formatted(cells.size(), columns) : null);
    }

    /** The count of cells does not show this where the row's last cell is empty or left out. */
    private boolean splitsAPrice(List<String> cells) {
        if (header.separator() != ',') {
            return false;
        }
        for (int at : pricePlaces) {
            String next = at + 1 < cells.size() ? cells.get(at + 1) : "";
            if (!next.isEmpty()
                    && Character.isDigit(next.charAt(0))
                    && AFTER_COMMA.matcher(next).matches()
                    && BEFORE_COMMA.matcher(cells.get(at)).matches()) {
                return true;
            }
        }
        return false;
    }
}
