package io.pricemill.platforms.tables;

import io.pricemill.model.PlainText;
import io.pricemill.platforms.reading.Encodings;
import io.pricemill.platforms.reading.Unreadable;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table, or one item of a feed.
 *
 * @param line where it starts in the file, from 1
 * @param cells by {@link Header#key}
 * @param flaw why its cells cannot be trusted to be under their own headings
 */
public record Row(
        long line, Map<String, String> cells, @Nullable String flaw) {
    // How spreadsheets and their users keep the leading zeros of a code.
    private static final Pattern CODE_AS_TEXT = Pattern.compile("=\"(\\d+)\"|'(\\d+)");
    private static final Pattern ROUNDED = Pattern.compile("\\d(?:[.,]\\d+)?[eE]\\+\\d+");

    /** The first of these cells that is not blank. Throws {@link Unreadable} if it is in another encoding. */
    public Optional<String> text(String... columns) {
        for (String column : columns) {
            String cell = PlainText.oneLine(verbatim(column), Integer.MAX_VALUE);
            if (Encodings.isGarbled(cell)) {
                throw new Unreadable("the " + column + " is not text in the expected encoding. Name the file's own,"
                        + " such as cp949 or windows-1252, with --encoding or a shop's encoding key");
            }
            if (!cell.isEmpty()) {
                return Optional.of(cell);
            }
        }
        return Optional.empty();
    }

    /** Like {@link #text}, for an id or a barcode. */
    public Optional<String> code(String... columns) {
        return text(columns).map(Row::bareCode);
    }

    /** The cell as the file has it; empty if there is none. */
    public String verbatim(String column) {
        return cells.getOrDefault(Header.key(column), "");
    }

    /** {@code 007} for {@code ="007"} and {@code '007}. */
    public static String bareCode(String cell) {
        if (!cell.startsWith("=") && !cell.startsWith("'")) {
            return cell;
        }
        Matcher guarded = CODE_AS_TEXT.matcher(cell);
        return guarded.matches() ? Objects.requireNonNullElse(guarded.group(1), guarded.group(2)) : cell;
    }

    /** Whether a spreadsheet has taken a long code for a number, and kept only its first digits. */
    public static boolean isRounded(String code) {
        return code.contains("+") && ROUNDED.matcher(code).matches();
    }
}
