package io.pricemill.matching.judging;

/** Tells a typo or an abbreviation from another word. */
final class Spellings {
    /** The fewest letters in an abbreviation, and in a word that may have a typo. */
    static final int MIN_PART = 3;

    static final int MIN_TYPO = 5;

    private Spellings() {}

    static boolean areOneWord(String one, String another) {
        String shorter = one.length() <= another.length() ? one : another;
        String longer = one.length() <= another.length() ? another : one;
        if (shorter.length() < MIN_PART) {
            return false;
        }
        // None of the ways below changes both ends.
        if (shorter.charAt(0) != longer.charAt(0)
                && shorter.charAt(shorter.length() - 1) != longer.charAt(longer.length() - 1)) {
            return false;
        }
        return longer.startsWith(shorter)
                || (longer.length() >= MIN_TYPO && isOneSlipFrom(shorter, longer))
                || dropsVowelsOf(shorter, longer);
    }

    /** A letter added, changed, or swapped with the next. */
    private static boolean isOneSlipFrom(String shorter, String longer) {
        if (longer.length() - shorter.length() > 1) {
            return false;
        }
        int start = 0;
        while (start < shorter.length() && shorter.charAt(start) == longer.charAt(start)) {
            start++;
        }
        int rest = shorter.length() - start;
        if (shorter.length() < longer.length()) {
            return shorter.regionMatches(start, longer, start + 1, rest);
        }
        boolean swapped = rest >= 2
                && shorter.charAt(start) == longer.charAt(start + 1)
                && shorter.charAt(start + 1) == longer.charAt(start);
        int skipped = swapped ? 2 : 1;
        return shorter.regionMatches(start + skipped, longer, start + skipped, rest - skipped);
    }

    /** "bkup" for "backup", "std" for "standard". */
    private static boolean dropsVowelsOf(String shorter, String longer) {
        if (shorter.charAt(0) != longer.charAt(0)) {
            return false;
        }
        int vowels = 0;
        int at = 0;
        for (int own = 1; own < shorter.length(); own++) {
            vowels += "aeiou".indexOf(shorter.charAt(own)) >= 0 ? 1 : 0;
            at = longer.indexOf(shorter.charAt(own), at + 1);
            if (at < 0) {
                return false;
            }
        }
        return vowels * 4 < shorter.length();
    }
}
