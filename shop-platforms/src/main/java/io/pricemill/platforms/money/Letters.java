package io.pricemill.platforms.money;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** The many ways to write one digit, space or mark, and where words end. */
final class Letters {
    private static final Pattern RAISED_CENTS = Pattern.compile("(?<=\\d)[.,]?(?=[⁰¹²³⁴-⁹]{2}(?![⁰¹²³⁴-⁹]))");
    private static final Pattern RAISED_DIGITS = Pattern.compile("(?<![.⁰¹²³⁴-⁹])[⁰¹²³⁴-⁹]++|[¼-¾]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    private Letters() {}

    /** The text with ASCII digits, single plain spaces and no wide or invisible characters. */
    static String plain(String text) {
        String visible = INVISIBLE.matcher(text).replaceAll("");
        String withCents = RAISED_CENTS.matcher(visible).replaceAll(".");
        // Any other raised digit is a footnote or a power, which normalising would add to the number.
        String level = RAISED_DIGITS.matcher(withCents).replaceAll("*").replace('´', '\'');
        String narrow = Normalizer.normalize(level, Normalizer.Form.NFKC);
        StringBuilder plain = new StringBuilder();
        narrow.codePoints().map(Letters::ascii).forEach(plain::appendCodePoint);
        return SPACES.matcher(plain).replaceAll(" ").strip();
    }

    static boolean insideWord(String text, int position) {
        if (position == 0 || position >= text.length()) {
            return false;
        }
        char left = text.charAt(position - 1);
        char right = text.charAt(position);
        return isWordPart(left) && isWordPart(right) && isEastAsian(left) == isEastAsian(right);
    }

    static boolean isEastAsian(char letter) {
        if (letter < 'ᄀ') {
            return false;
        }
        return switch (UnicodeScript.of(letter)) {
            case HANGUL, HAN, HIRAGANA, KATAKANA -> true;
            default -> false;
        };
    }

    private static boolean isWordPart(char character) {
        return Character.isAlphabetic(character) || Character.getType(character) == Character.NON_SPACING_MARK;
    }

    private static int ascii(int character) {
        if (Character.isDigit(character)) {
            return '0' + Character.digit(character, 10);
        }
        return switch (character) {
            case '’', '‘', 'ʼ', '`' -> '\'';
            case '،' -> ',';
            case '٪' -> '%';
            default -> character;
        };
    }
}
