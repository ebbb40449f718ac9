package io.pricemill.matching.titles;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A title's tokens, with the questions that reading quantities asks of them. An index may lie past the end. */
record Line(List<Token> tokens, Vocabulary vocabulary) {
    private static final int MAX_DIGITS = 7;
    private static final int MAX_COUNT = 500;

    int size() {
        return tokens.size();
    }

    Token get(int at) {
        return tokens.get(at);
    }

    boolean is(int at, String spelling) {
        return at < size() && get(at).is(spelling);
    }

    boolean isGlued(int at) {
        return at < size() && get(at).gap() == Token.GLUED;
    }

    boolean followsANumber(int at) {
        return at > 0 && get(at - 1).isNumber();
    }

    boolean continuesCode(int at) {
        return isGlued(at) && get(at).kind() == Token.Kind.LETTERS;
    }

    /** Zero for anything but a plain number. */
    double numberAt(int at) {
        if (at >= size() || !get(at).isNumber()) {
            return 0;
        }
        String text = get(at).text();
        return text.length() > MAX_DIGITS || text.indexOf('.') != text.lastIndexOf('.') ? 0 : Double.parseDouble(text);
    }

    /** Zero for anything but a number of items that a shop might sell together. */
    int countAt(int at) {
        double number = numberAt(at);
        return number <= MAX_COUNT && number == Math.rint(number) ? (int) number : 0;
    }

    /** The value of 1/2 or 3/4, which takes two tokens; otherwise zero. */
    double fractionAt(int at) {
        double below = numberAt(at + 1);
        boolean fraction =
                (below == 2 || below == 4 || below == 8) && get(at + 1).gap() == '/' && numberAt(at) < below;
        return fraction ? numberAt(at) / below : 0;
    }

    /** The unit that starts here, if it follows a number. */
    Phrases.@Nullable Found<Unit> unitAt(int at) {
        Phrases.Found<Unit> found = at < size() ? vocabulary.unitsAfter.longestAt(tokens, at, 0) : null;
        if (found == null || get(at).kind() != Token.Kind.LETTERS) {
            return found;
        }
        int next = found.last() + 1;
        boolean twoInOne = is(at, "in") && numberAt(next) == 1;
        boolean leads = found.value().dimension() == Dimension.GENERATION && followsANumber(at) && numberAt(next) > 0;
        // Apart from its number, a lone letter is more often a word: "5 w stand", "2 t shirts".
        boolean stray = found.length() == 1
                && !isGlued(at)
                && !found.value().dimension().isSize()
                && next < size();
        boolean inCode = found.length() <= 2 && numberAt(next) > 0 && isGlued(next) && unitAt(next + 1) == null;
        return twoInOne || leads || stray || inCode ? null : found;
    }

    boolean hasUnitAt(int at, Predicate<Dimension> wanted) {
        Phrases.Found<Unit> unit = unitAt(at);
        return unit != null && wanted.test(unit.value().dimension());
    }

    boolean hasASize() {
        return IntStream.range(0, size()).anyMatch(at -> numberAt(at) > 0 && hasUnitAt(at + 1, Dimension::isSize));
    }

    /** The 500 of "DX500G" and "SD-500G" is no weight, but that of "PET500ML" is a size. */
    boolean isInCode(int at) {
        if (at == 0 || !get(at).isAttached()) {
            return false;
        }
        Token.Kind before = get(at - 1).kind();
        boolean tagOfSyllables = at > 1 && isGlued(at - 1) && get(at - 2).kind() == Token.Kind.SYLLABLES;
        if (before == Token.Kind.SYLLABLES || before == Token.Kind.SIGN || tagOfSyllables) {
            return false;
        }
        Phrases.Found<Unit> unit = unitAt(at + 1);
        return unit == null
                || unit.length() == 1
                || (unit.length() == 2 && unit.value().dimension().isCount());
    }
}
