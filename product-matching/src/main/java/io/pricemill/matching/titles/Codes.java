package io.pricemill.matching.titles;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds model codes: runs of letters and digits such as {@code WH-1000XM5}, and long numbers. */
final class Codes {
    private static final int MIN_LENGTH = 4;
    private static final int MIN_DIGITS_ALONE = 5;
    private static final int MIN_PART_NUMBER = 3;
    private static final Set<String> FILLERS =
            Set.of("none", "null", "unknown", "doesnotapply", "notapplicable", "generic", "없음");

    private static final Pattern NO_CODE =
            Pattern.compile("[\\d.]+x[\\d.x]+|\\d{3,4}[pi]|[\\d.]{1,3}[a-z]{3,}|\\d+in1");

    private static final Pattern CAPITALS = Pattern.compile(" [A-Z][A-Z/-]{4,}(?![\\w-])");
    private static final Pattern UNSPEAKABLE = Pattern.compile("[^aeiouyhr]{4}|^[^aeiouy]{4}");

    private Codes() {}

    static List<String> in(String title, List<Token> tokens, @Nullable String partNumber) {
        List<String> codes = new ArrayList<>(2);
        if (partNumber != null) {
            codes.add(partNumber);
        }
        if (hasANumber(tokens)) {
            addRuns(tokens, codes);
        }
        addLetterCodes(title, codes);
        return List.copyOf(codes);
    }

    private static boolean hasANumber(List<Token> tokens) {
        for (Token token : tokens) {
            if (token.isNumber()) {
                return true;
            }
        }
        return false;
    }

    private static void addRuns(List<Token> tokens, List<String> codes) {
        var run = new StringBuilder();
        for (Token token : tokens) {
            boolean fits = token.kind() == Token.Kind.LETTERS || token.isNumber();
            if (!fits || !token.isAttached()) {
                close(run, codes);
            }
            if (fits) {
                run.append(token.text());
            }
        }
        close(run, codes);
    }

    /** Capitals that cannot be said, such as LCS-CSQ/B, are a code even without a digit. */
    private static void addLetterCodes(String title, List<String> codes) {
        int capitals = 0;
        boolean afterCapital = false;
        for (int at = 0; at < title.length(); at++) {
            char letter = title.charAt(at);
            boolean capital = (letter < 'a' || letter > 'z') && Character.isUpperCase(letter);
            capitals += capital && afterCapital ? 1 : 0;
            afterCapital = capital;
        }
        if (capitals < MIN_LENGTH || capitals * 2 > title.length()) {
            return;
        }
        for (Matcher found = CAPITALS.matcher(title); found.find(); ) {
            String code = Tokens.squeeze(found.group());
            if (code.length() > MIN_LENGTH && UNSPEAKABLE.matcher(code).find() && !codes.contains(code)) {
                codes.add(code);
            }
        }
    }

    /** Null for a filler such as "N/A" or "0000". Spreadsheets drop leading zeros, so they do not count. */
    static @Nullable String partNumber(@Nullable String written) {
        String code = written == null ? "" : withoutLeadingZeros(Tokens.squeeze(written));
        return code.length() < MIN_PART_NUMBER || FILLERS.contains(code) ? null : code;
    }

    private static void close(StringBuilder run, List<String> codes) {
        int digits = 0;
        int letters = 0;
        for (int at = 0; at < run.length(); at++) {
            digits += Character.isDigit(run.charAt(at)) ? 1 : 0;
            letters += Character.isLetter(run.charAt(at)) ? 1 : 0;
        }
        if (digits > 0
                && !NO_CODE.matcher(run).matches()
                && digits + letters >= (letters == 0 ? MIN_DIGITS_ALONE : MIN_LENGTH)) {
            String code = withoutLeadingZeros(run.toString().replace(".", ""));
            if (code.length() >= MIN_PART_NUMBER && !codes.contains(code)) {
                codes.add(code);
            }
        }
        run.setLength(0);
    }

    static String withoutLeadingZeros(String code) {
        int start = 0;
        while (start + 1 < code.length() && code.charAt(start) == '0' && Character.isDigit(code.charAt(start + 1))) {
            start++;
        }
        return code.substring(start);
    }
}
