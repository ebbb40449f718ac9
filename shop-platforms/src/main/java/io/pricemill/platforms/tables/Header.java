package io.pricemill.platforms.tables;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** A table's header row, and the separator that makes it one. Names compare without case, gaps or remarks. */
public record Header(char separator, List<String> names, int linesBefore) {
    private static final List<Character> SEPARATORS = List.of('\t', ',', ';', '|');
    private static final int MAX_LINES_BEFORE = 30;
    private static final int MAX_LINE_LENGTH = 20_000;
    private static final Pattern BRACKETED_NAME = Pattern.compile(".*\\[([\\w ]+)]");
    private static final Pattern REMARK = Pattern.compile("\\(.*|^g:|[^\\p{L}\\p{N}]");

    /** The first of the opening lines that names most of the known columns, if any names one. */
    public static Optional<Header> find(String text, Set<String> known) {
        List<String> lines = text.lines().limit(MAX_LINES_BEFORE + 1).toList();
        Header best = null;
        for (int line = 0; line < lines.size(); line++) {
            for (char separator : SEPARATORS) {
                var header = new Header(separator, names(lines.get(line), separator), line);
                if (header.count(known) > (best == null ? 0 : best.count(known))) {
                    best = header;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** A column's heading as it is written in the text that this header was found in. Empty if there is none. */
    public String written(String text, String column) {
        return text.lines()
                .skip(linesBefore)
                .limit(1)
                .flatMap(line -> cells(line, separator).stream())
                .filter(cell -> key(cell).equals(key(column)))
                .findFirst()
                .orElse("");
    }

    private static List<String> names(String line, char separator) {
        return cells(line, separator).stream().map(Header::key).toList();
    }

    private static List<String> cells(String line, char separator) {
        if (line.length() > MAX_LINE_LENGTH) {
            return List.of();
        }
        try (CSVParser parser = CSVParser.parse(line, Table.quoted(separator))) {
            return parser.stream().flatMap(CSVRecord::stream).toList();
        } catch (IOException | UncheckedIOException openQuote) {
            return List.of();
        }
    }

    /** {@code imagelink} for "Image Link", "g:image_link" and "Bildlink [image_link]". */
    public static String key(String name) {
        if (isKey(name)) {
            return name;
        }
        String folded = name.strip().toLowerCase(Locale.ROOT);
        Matcher bracketed = BRACKETED_NAME.matcher(folded);
        return REMARK.matcher(bracketed.matches() ? bracketed.group(1) : folded).replaceAll("");
    }

    /** Spares the patterns, since every cell is looked up by its key. */
    private static boolean isKey(String name) {
        for (int at = 0; at < name.length(); at++) {
            char letter = name.charAt(at);
            if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) {
                return false;
            }
        }
        return true;
    }

    public boolean has(String column) {
        return names.contains(key(column));
    }

    public long count(Set<String> columns) {
        return columns.stream().filter(this::has).count();
    }
}
