package io.pricemill.matching.titles;

import com.ibm.icu.text.Normalizer2;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Folds case, width and accents, and cuts text where the kind of character changes. */
final class Tokens {
    private static final Normalizer2 FOLD = Normalizer2.getNFKCCasefoldInstance();
    private static final Normalizer2 DECOMPOSE = Normalizer2.getNFDInstance();
    private static final Pattern THOUSANDS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern MARKS = Pattern.compile("['.·&]");
    private static final Pattern DROPPED = Pattern.compile("[™®©℠º°]|(?=[¼½¾])|&(?:amp|reg|trade|nbsp|#\\d+);");
    /** Whatever is dropped has one of these, and looking for them is much quicker than the pattern. */
    private static final String SIGNS_OF_DROPPED = "™®©℠º°¼½¾;";
    /** Letters whose mark Unicode does not count as an accent. */
    private static final String STROKED = "øłđı";

    private static final String UNSTROKED = "oldi";
    private static final char FIRST_COMBINED_SCRIPT = '\u0530';

    private final char[] text;
    private final List<Token> tokens = new ArrayList<>();
    private char gap = ' ';

    private Tokens(String text) {
        this.text = text.toCharArray();
    }

    static List<Token> of(String text) {
        var cutter = new Tokens(fold(text));
        for (int at = 0; at < cutter.text.length; ) {
            at = cutter.cutFrom(at);
        }
        return cutter.tokens;
    }

    /** Only the letters and digits. */
    static String squeeze(String text) {
        char[] letters = fold(text).toCharArray();
        int kept = 0;
        for (char letter : letters) {
            if ((letter >= 'a' && letter <= 'z') || Character.isLetterOrDigit(letter)) {
                letters[kept++] = letter;
            }
        }
        return new String(letters, 0, kept);
    }

    static boolean isSyllable(char letter) {
        return letter >= '\u3040' && letter <= '\uD7A3' && Character.isLetter(letter);
    }

    private static String fold(String text) {
        if (isPlain(text)) {
            return text.toLowerCase(Locale.ROOT);
        }
        String folded = FOLD.normalize(withoutDropped(text)).replace('⁄', '/');
        var bare = new StringBuilder(folded.length());
        for (int at = 0; at < folded.length(); at++) {
            char letter = folded.charAt(at);
            String parts = letter < FIRST_COMBINED_SCRIPT ? DECOMPOSE.getDecomposition(letter) : null;
            char base = parts == null ? letter : parts.charAt(0);
            int stroked = STROKED.indexOf(base);
            bare.append(stroked < 0 ? base : UNSTROKED.charAt(stroked));
        }
        return bare.toString().replace('’', '\'').replace('”', '"').replace("′′", "\"");
    }

    private static String withoutDropped(String text) {
        for (int at = 0; at < SIGNS_OF_DROPPED.length(); at++) {
            if (text.indexOf(SIGNS_OF_DROPPED.charAt(at)) >= 0) {
                return DROPPED.matcher(text).replaceAll(" ");
            }
        }
        return text;
    }

    /** ASCII and Hangul, with no semicolon that might end an entity. */
    private static boolean isPlain(String text) {
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if ((letter > '~' || letter == ';') && !(letter >= '가' && letter <= '힣')) {
                return false;
            }
        }
        return true;
    }

    private int cutFrom(int start) {
        char first = text[start];
        if (isDigitAt(start) || (first == '.' && gap == ' ' && isDigitAt(start + 1))) {
            return number(start);
        }
        if (Character.isLetter(first)) {
            return letters(start);
        }
        boolean afterNumber = !tokens.isEmpty() && tokens.get(tokens.size() - 1).isNumber();
        if (first == '×' || (first == '*' && isDigitAt(charAt(start + 1) == ' ' ? start + 2 : start + 1))) {
            add("x", Token.Kind.LETTERS);
        } else if (first == '+'
                || isMinusAt(start)
                || first == '%'
                || (first == '"' && (start == 0 || (afterNumber && gap == Token.GLUED)))) {
            add(String.valueOf(first), Token.Kind.SIGN);
        } else {
            gap = first == '#' ? first : gap == Token.GLUED && "-/._:".indexOf(first) >= 0 ? first : ' ';
        }
        return start + 1;
    }

    /** Only before a figure such as 1.25: otherwise it is a dash. */
    private boolean isMinusAt(int at) {
        int point = isDigitAt(at + 2) ? at + 3 : at + 2;
        return text[at] == '-' && gap == ' ' && isDigitAt(at + 1) && charAt(point) == '.' && isDigitAt(point + 2);
    }

    private int number(int start) {
        int end = start + 1;
        while (isDigitAt(end) || ((charAt(end) == '.' || charAt(end) == ',') && isDigitAt(end + 1))) {
            end++;
        }
        String digits = new String(text, start, end - start);
        if (digits.indexOf(',') >= 0) {
            digits = digits.replace(",", THOUSANDS.matcher(digits).matches() ? "" : ".");
        }
        add(digits.startsWith(".") ? "0" + digits : digits, Token.Kind.NUMBER);
        return end;
    }

    private int letters(int start) {
        boolean syllables = isSyllable(text[start]);
        boolean marked = false;
        int end = start + 1;
        while (continuesWord(end, syllables) || isMarkInWord(end, syllables)) {
            marked |= !continuesWord(end, syllables);
            end++;
        }
        String word = new String(text, start, end - start);
        add(marked ? MARKS.matcher(word).replaceAll("") : word, syllables ? Token.Kind.SYLLABLES : Token.Kind.LETTERS);
        return end;
    }

    private boolean isMarkInWord(int at, boolean syllables) {
        char mark = charAt(at);
        if (mark == '\'') {
            return continuesWord(at + 1, syllables);
        }
        return (mark == '.' || mark == '·' || mark == '&') && !syllables && isInitialAt(at - 1) && isInitialAt(at + 1);
    }

    /** A lone letter, as in D&G or M·A·C. */
    private boolean isInitialAt(int at) {
        return Character.isLetter(charAt(at))
                && !Character.isLetterOrDigit(charAt(at + 1))
                && (at == 0 || !Character.isLetterOrDigit(charAt(at - 1)));
    }

    private boolean continuesWord(int at, boolean syllables) {
        char letter = charAt(at);
        if (letter <= '~') {
            return !syllables && letter >= 'a' && letter <= 'z';
        }
        boolean vowelSign = letter >= FIRST_COMBINED_SCRIPT && Character.isAlphabetic(letter);
        return (Character.isLetter(letter) || vowelSign) && isSyllable(letter) == syllables;
    }

    private void add(String spelling, Token.Kind kind) {
        tokens.add(new Token(spelling, kind, gap, null));
        gap = Token.GLUED;
    }

    private boolean isDigitAt(int at) {
        return charAt(at) >= '0' && charAt(at) <= '9';
    }

    private char charAt(int at) {
        return at < text.length ? text[at] : ' ';
    }
}
