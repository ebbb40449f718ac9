package io.pricemill.matching.judging;

import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What two offers' model codes say. Each figure is from 0 to 1, and is divided by the number of offers that carry the
 * code in one shop, since a code that a whole range shares names no product.
 *
 * @param same both have the code
 * @param quoted a code of one occurs in the other's text
 * @param otherDigits two codes of one shape differ in a digit, as those of neighbouring models do
 * @param otherLetters two differ in letters alone, which may be each shop's way to write the colour
 * @param best the shared or quoted code that says most
 * @param stem what two codes share that differ only after their last digit
 */
record CodeEvidence(
        double same,
        double quoted,
        boolean otherDigits,
        boolean otherLetters,
        @Nullable String best,
        @Nullable String stem) {
    private static final CodeEvidence NONE = new CodeEvidence(0, 0, false, false, null, null);
    private static final Pattern LETTERS = Pattern.compile("\\D+");
    private static final Pattern NAME_AND_NUMBER =
            Pattern.compile("(?:[^aeiou\\d]{1,2}[aeiou]{1,2}){2,}[^aeiou\\d]{0,2}\\d{1,2}");
    private static final int MIN_QUOTED = 4;
    private static final int FULL_LENGTH = 6;

    static CodeEvidence between(Profile a, Profile b, Index index) {
        if (a.title().codes().isEmpty() && b.title().codes().isEmpty()) {
            return NONE;
        }
        double same = 0;
        double quoted = 0;
        String best = null;
        for (Profile own : List.of(a, b)) {
            Profile other = own.equals(a) ? b : a;
            for (String code : own.title().codes()) {
                boolean has = other.title().codes().contains(code);
                if (has
                        || (code.length() >= MIN_QUOTED
                                && other.title().fullText().contains(code))) {
                    double worth = worth(code, own, other, index);
                    same = has ? Math.max(same, worth) : same;
                    best = worth > quoted ? code : best;
                    quoted = Math.max(quoted, worth);
                }
            }
        }
        String sharedStem = null;
        boolean otherDigits = false;
        boolean otherLetters = false;
        for (String left : a.title().codes()) {
            for (String right : b.title().codes()) {
                int common = commonStart(left, right) + commonEnd(left, right);
                if (!left.equals(right)
                        && !b.title().fullText().contains(left)
                        && !a.title().fullText().contains(right)) {
                    boolean siblings = left.length() == right.length() && common * 2 >= left.length();
                    String stem = stem(left);
                    if (stem.equals(stem(right)) && isModel(stem)) {
                        sharedStem = stem;
                    }
                    otherDigits |= siblings && !digits(left).equals(digits(right));
                    otherLetters |= siblings;
                }
            }
        }
        return new CodeEvidence(same, quoted, otherDigits, otherLetters, best, sharedStem);
    }

    /** Whether the code is a maker's long one, such as HTX710, in which a last letter seldom makes another product. */
    boolean namesAModel() {
        return stem != null || (best != null && isModel(best));
    }

    private static boolean isModel(String code) {
        return code.length() >= MIN_QUOTED && Character.isLetter(code.charAt(0)) && Character.isLetter(code.charAt(1));
    }

    private static String stem(String code) {
        int end = code.length();
        while (end > 0 && !Character.isDigit(code.charAt(end - 1))) {
            end--;
        }
        return code.substring(0, end);
    }

    private static String digits(String code) {
        return LETTERS.matcher(code).replaceAll("");
    }

    private static double worth(String code, Profile own, Profile other, Index index) {
        int carriers = Math.max(index.offersWithCode(own, code), index.offersWithCode(other, code));
        // "Medik8" is a name, and "Hero12" a name with a number.
        double telling =
                NAME_AND_NUMBER.matcher(code).matches() ? 0.25 : Math.min(1, (double) code.length() / FULL_LENGTH);
        return telling / Math.max(1, carriers);
    }

    private static int commonStart(String left, String right) {
        int length = 0;
        while (length < Math.min(left.length(), right.length()) && left.charAt(length) == right.charAt(length)) {
            length++;
        }
        return length;
    }

    private static int commonEnd(String left, String right) {
        int length = 0;
        while (length < Math.min(left.length(), right.length())
                && left.charAt(left.length() - 1 - length) == right.charAt(right.length() - 1 - length)) {
            length++;
        }
        return length;
    }
}
