package io.pricemill.standalone.terminal;

import static java.util.stream.Collectors.joining;

import io.pricemill.model.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Columns of outside text, aligned as a terminal draws them. Long cells wrap. */
public final class TextTable {
    private static final int WIDEST_CELL = 48;
    private static final String GAP = "  ";

    // These reorder the rest of a line.
    private static final Pattern DIRECTION_MARKS =
            Pattern.compile("[\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Cf}\\u1160-\\u11FF]");
    private static final Pattern DOUBLE_WIDTH = Pattern.compile(
            "[\\u1100-\\u115F\\u2E80-\\uA4CF\\uAC00-\\uD7A3\\uF900-\\uFAFF\\uFF01-\\uFF60\\x{1F300}-\\x{1FAFF}\\x{20000}-\\x{3FFFD}]");

    private final List<List<String>> rows = new ArrayList<>();
    private final int widestCell;

    public TextTable() {
        this(WIDEST_CELL);
    }

    private TextTable(int widestCell) {
        this.widestCell = widestCell;
    }

    /** One whose rows each stay on one line, for a reader such as {@code grep}. */
    static TextTable unwrapped() {
        return new TextTable(Integer.MAX_VALUE);
    }

    /** The text on one line, with nothing in it that steers a terminal. */
    public static String plain(String text) {
        return PlainText.oneLine(DIRECTION_MARKS.matcher(text).replaceAll(""), Integer.MAX_VALUE);
    }

    /** Every row has the same number of cells. */
    public TextTable row(String... cells) {
        List<List<String>> wrapped =
                Stream.of(cells).map(cell -> wrap(plain(cell))).toList();
        int height = wrapped.stream().mapToInt(List::size).max().orElse(0);
        for (int line = 0; line < height; line++) {
            int index = line;
            rows.add(wrapped.stream()
                    .map(lines -> index < lines.size() ? lines.get(index) : "")
                    .toList());
        }
        return this;
    }

    /** Each line starts with {@code indent} and ends with a line break. */
    public String text(String indent) {
        int[] widths = IntStream.range(0, rows.isEmpty() ? 0 : rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> width(row.get(column)))
                        .max()
                        .orElse(0))
                .toArray();
        var text = new StringBuilder();
        for (List<String> row : rows) {
            String line = IntStream.range(0, widths.length)
                    .mapToObj(column -> row.get(column) + " ".repeat(widths[column] - width(row.get(column))))
                    .collect(joining(GAP));
            text.append((indent + line).stripTrailing()).append('\n');
        }
        return text.toString();
    }

    /** A word is never broken, so that an id or an address can be copied. */
    private List<String> wrap(String cell) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : cell.split(" ", -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            if (line.isEmpty() || width(longer) <= widestCell) {
                line = longer;
            } else {
                lines.add(line);
                line = word;
            }
        }
        lines.add(line);
        return lines;
    }

    private static int width(String text) {
        long none = NO_WIDTH.matcher(text).results().count();
        long twice = DOUBLE_WIDTH.matcher(text).results().count();
        return (int) (text.codePointCount(0, text.length()) - none + twice);
    }
}
