package io.pricemill.standalone.offerfile;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What is wrong with a file's rows. A problem refuses the file, and a warning does not. */
final class Remarks {
    private static final int MAX_PROBLEMS = 10;
    private static final String CURE = " Export again, with the column as text.";

    private final List<String> problems = new ArrayList<>();
    private final Map<Warning, Tally> warnings = new EnumMap<>(Warning.class);

    enum Warning {
        NO_TITLE("the title is empty, so only a barcode or part number can match the offer."),
        NO_PRICE("the offer could not be bought and has no price, so the row is left out."),
        ROUNDED_ID("a spreadsheet seems to have rounded the id to a number such as 4.00638E+12." + CURE),
        ROUNDED_BARCODE(
                "a spreadsheet has rounded the gtin to a number such as 4.00638E+12, so it is not used." + CURE),
        ROUNDED_PART_NUMBER("a spreadsheet has rounded the mpn to a number such as 1.2E+11, so it is not used." + CURE),
        SHORT_BARCODE("the gtin is too short, as when a spreadsheet drops leading zeros. They were put back.");

        private final String words;

        Warning(String words) {
            this.words = words;
        }
    }

    private record Tally(long firstLine, int rows) {
        String place() {
            String others = rows == 1 ? "" : String.format(Locale.ROOT, " and %,d more", rows - 1);
            return "line " + firstLine + others;
        }
    }

    void warn(Warning warning, long line) {
        warnings.merge(warning, new Tally(line, 1), (old, next) -> new Tally(old.firstLine(), old.rows() + 1));
    }

    /** Throws {@link Refusal} once there are as many as anyone would read. */
    void problem(long line, String words) {
        if (problems.size() == MAX_PROBLEMS) {
            problems.add("There are more");
            throwProblems();
        }
        problems.add("line " + line + ": " + words);
    }

    void throwProblems() {
        if (!problems.isEmpty()) {
            throw new Refusal(String.join(".\n  ", problems));
        }
    }

    List<String> warnings() {
        return warnings.entrySet().stream()
                .map(entry -> entry.getValue().place() + ": " + entry.getKey().words)
                .toList();
    }
}
