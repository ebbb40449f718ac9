package io.pricemill.matching.titles;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes a title's measures and pack count out of its tokens. */
final class Quantities {
    private static final int MAX_DIGITS = 7;
    private static final int MAX_PACKS = 500;
    private static final int MAX_GIFT = 5;
    private static final Set<String> ORDINALS = Set.of("st", "nd", "rd", "th");
    private static final Set<String> SCREEN_LINES = Set.of("480", "720", "1080", "1440", "2160");

    private static final Unit WAIST = new Unit("w", Dimension.WAIST, 1, false);
    private static final Unit INSEAM = new Unit("l", Dimension.INSEAM, 1, false);

    final List<Token> rest = new ArrayList<>();
    final List<Measure> measures = new ArrayList<>(2);
    private final List<Token> tokens;
    private final Vocabulary vocabulary;
    private int packs;
    private int pieces;
    private int gifts = 1;
    private int afterLastQuantity = -1;

    Quantities(List<Token> tokens, Vocabulary vocabulary) {
        this.tokens = tokens;
        this.vocabulary = vocabulary;
        for (int at = 0; at < tokens.size(); ) {
            int next = tokens.get(at).isNumber() ? fromNumber(at) : fromWord(at);
            if (next > at) {
                afterLastQuantity = next;
                at = next;
            } else {
                rest.add(tokens.get(at));
                at++;
            }
        }
    }

    Pack pack() {
        int allPacks = gifts > 1 && packs != gifts ? Math.max(packs, 1) * gifts : packs;
        return allPacks == 0 && pieces == 0 ? Pack.UNSTATED : new Pack(allPacks, pieces);
    }

    /** These methods give the index after what they read, which is {@code at} if they read nothing. */
    private int fromNumber(int at) {
        double number = numberAt(at);
        if (is(at, "0") && is(at + 1, "%")) {
            return withUnit(at, at + 1, 0);
        }
        if (number <= 0 || isInCode(at)) {
            return at;
        }
        if (is(at + 1, "+") && isGift(number, numberAt(at + 2)) && unitAt(at + 3) == null) {
            gifts = (int) (number + numberAt(at + 2));
            return at + 3;
        }
        if (isFraction(at) && unitAt(at + 2) != null) {
            return withUnit(at, at + 2, number / numberAt(at + 1));
        }
        if (is(at + 1, "x")
                && isTrouserSize(number)
                && isTrouserSize(numberAt(at + 2))
                && unitAt(at + 3) == null
                && tokens.get(at + 1).gap() == Token.GLUED) {
            return addTrouserSize(number, at + 2);
        }
        if (is(at + 1, "w") && isTrouserSize(number)) {
            int leg = is(at + 2, "x") ? at + 3 : at + 2;
            if (isTrouserSize(numberAt(leg)) && is(leg + 1, "l")) {
                return addTrouserSize(number, leg) + 1;
            }
        }
        if (is(at + 1, "x") && isCount(number) && multiplies(at)) {
            addPacks((int) number);
            return at + 2;
        }
        boolean ordinal =
                at + 1 < tokens.size() && ORDINALS.contains(tokens.get(at + 1).text());
        return withUnit(at, ordinal ? at + 2 : at + 1, number);
    }

    private int withUnit(int at, int unitAt, double number) {
        Phrases.Found<Unit> found = unitAt(unitAt);
        if (found == null) {
            return at;
        }
        Unit unit = found.value();
        int next = found.last() + 1;
        if (found.length() == 1 && SCREEN_LINES.contains(tokens.get(at).text()) && is(unitAt, "p")) {
            return at;
        }
        if (unit.dimension() == Dimension.STRENGTH && (is(next, "off") || is(next, "할인") || is(next, "세일"))) {
            return next + 1;
        }
        if (unit.dimension() == Dimension.STRENGTH && number == 100) {
            return next;
        }
        return add(number, unit) ? keepingTail(found) : at;
    }

    /** In "100ml세트" nothing is left of the unit's token, but in "6개입세트" a word is. */
    private int keepingTail(Phrases.Found<Unit> found) {
        Token last = tokens.get(found.last());
        if (found.end() < last.text().length()) {
            rest.add(last.part(found.end(), last.text().length()));
        }
        return found.last() + 1;
    }

    private int fromWord(int at) {
        if (is(at, "x") && isCount(numberAt(at + 1)) && isTimes(at)) {
            Phrases.Found<Unit> unit = unitAt(at + 2);
            addPacks((int) numberAt(at + 1));
            return unit == null ? at + 2 : keepingTail(unit);
        }
        if (is(at, "w") && isTrouserSize(numberAt(at + 1))) {
            int leg = is(at + 2, "l") || is(at + 2, "xl") ? at + 3 : is(at + 2, "x") && is(at + 3, "l") ? at + 4 : at;
            if (isTrouserSize(numberAt(leg))) {
                return addTrouserSize(numberAt(at + 1), leg);
            }
        }
        if (is(at, "twin") && (is(at + 1, "pack") || is(at + 1, "pk"))) {
            addPacks(2);
            return at + 2;
        }
        if (at + 1 >= tokens.size()
                || tokens.get(at).gap() == Token.GLUED && tokens.get(at - 1).isNumber()) {
            return at;
        }
        Phrases.Found<Unit> found = vocabulary.unitsBefore.longestAt(tokens, at, 0);
        if (found == null || numberAt(found.last() + 1) <= 0) {
            return at;
        }
        int next = found.last() + 2;
        Phrases.Found<Unit> own = unitAt(next);
        if (own != null && own.value().dimension().isSize() && !is(next, "l")) {
            return at;
        }
        if (isFraction(next)) {
            return add(numberAt(next - 1) + numberAt(next) / numberAt(next + 1), found.value()) ? next + 2 : at;
        }
        if (continuesCode(next) || !add(numberAt(next - 1), found.value())) {
            return at;
        }
        return is(next, "+") ? next + 1 : next;
    }

    /** "6 x 330 ml", "2x Soap" and "Soap 100 g 2x", but not "36 x 60" or "5x zoom". */
    private boolean multiplies(int at) {
        if (numberAt(at + 2) > 0) {
            Phrases.Found<Unit> unit = unitAt(at + 3);
            return unit != null
                    && (unit.value().dimension().isSize()
                            || isCounting(unit.value())
                            || unit.value().dimension() == Dimension.CAPACITY);
        }
        return at == 0 || (at + 2 == tokens.size() && afterLastQuantity == at);
    }

    /** "2 l x 6", "Soap x2" and "x 6 cans", but not "Xbox x 2 controllers", "X100" or "4 in x 6". */
    private boolean isTimes(int at) {
        Phrases.Found<Unit> unit = unitAt(at + 2);
        if (unit != null) {
            return isCounting(unit.value());
        }
        if (continuesCode(at + 2)) {
            return false;
        }
        if (afterLastQuantity == at) {
            return measures.isEmpty() || measures.get(measures.size() - 1).dimension() != Dimension.LENGTH;
        }
        return (at == 0 || !tokens.get(at - 1).isNumber()) && hasASize();
    }

    private boolean hasASize() {
        return IntStream.range(0, tokens.size())
                .filter(at -> numberAt(at) > 0)
                .mapToObj(at -> unitAt(at + 1))
                .anyMatch(unit -> unit != null && unit.value().dimension().isSize());
    }

    private Phrases.@Nullable Found<Unit> unitAt(int at) {
        if (at >= tokens.size()) {
            return null;
        }
        Phrases.Found<Unit> found = vocabulary.unitsAfter.longestAt(tokens, at, 0);
        if (found == null) {
            return null;
        }
        int next = found.last() + 1;
        Token token = tokens.get(at);
        if (token.is("in") && numberAt(next) == 1) {
            return null;
        }
        // Apart from its number, a lone letter is more often a word: "5 w stand", "2 t shirts".
        boolean stray = found.length() == 1
                && token.kind() == Token.Kind.LETTERS
                && token.gap() != Token.GLUED
                && !found.value().dimension().isSize()
                && next < tokens.size();
        boolean inCode = token.kind() == Token.Kind.LETTERS
                && found.length() <= 2
                && numberAt(next) > 0
                && tokens.get(next).gap() == Token.GLUED
                && unitAt(next + 1) == null;
        return stray || inCode ? null : found;
    }

    private int addTrouserSize(double waist, int legAt) {
        measures.add(new Measure(waist, WAIST));
        measures.add(new Measure(numberAt(legAt), INSEAM));
        return legAt + 1;
    }

    private static boolean isTrouserSize(double inches) {
        return inches >= 24 && inches <= 46;
    }

    private boolean add(double number, Unit unit) {
        if (!isCounting(unit)) {
            measures.add(new Measure(number, unit));
        } else if (number != Math.rint(number)) {
            return false;
        } else if (unit.dimension() == Dimension.PACKS) {
            addPacks((int) number);
        } else {
            pieces = pieces == 0 || pieces == number ? (int) number : (int) Math.min(1e9, pieces * number);
        }
        return true;
    }

    /** A count that is said twice, as in "6 x 1 l (6 pack)", is one count. */
    private void addPacks(int count) {
        packs = packs == 0 || packs == count ? count : (int) Math.min(1e9, (double) packs * count);
    }

    /** The 500 of "DX500G" and "SD-500G" is no weight, but that of "PET500ML" is a size. */
    private boolean isInCode(int at) {
        Token token = tokens.get(at);
        if (at == 0 || !token.isAttached() || afterLastQuantity == at) {
            return false;
        }
        Token before = tokens.get(at - 1);
        if (before.kind() == Token.Kind.SYLLABLES || before.kind() == Token.Kind.SIGN) {
            return false;
        }
        Phrases.Found<Unit> unit = unitAt(at + 1);
        boolean afterSyllables =
                at > 1 && before.gap() == Token.GLUED && tokens.get(at - 2).kind() == Token.Kind.SYLLABLES;
        return !afterSyllables
                && (unit == null || unit.length() == 1 || (isCounting(unit.value()) && unit.length() == 2));
    }

    private boolean continuesCode(int at) {
        return at < tokens.size()
                && tokens.get(at).gap() == Token.GLUED
                && tokens.get(at).kind() == Token.Kind.LETTERS;
    }

    private boolean isFraction(int at) {
        double below = numberAt(at + 1);
        return (below == 2 || below == 4 || below == 8) && tokens.get(at + 1).gap() == '/' && numberAt(at) < below;
    }

    private static boolean isGift(double bought, double given) {
        return isCount(bought) && isCount(given) && given <= bought && bought <= MAX_GIFT;
    }

    private static boolean isCount(double number) {
        return number >= 1 && number <= MAX_PACKS && number == Math.rint(number);
    }

    private static boolean isCounting(Unit unit) {
        return unit.dimension() == Dimension.PACKS || unit.dimension() == Dimension.PIECES;
    }

    private boolean is(int at, String spelling) {
        return at < tokens.size() && tokens.get(at).is(spelling);
    }

    /** Zero for anything but a plain number. */
    private double numberAt(int at) {
        if (at >= tokens.size() || !tokens.get(at).isNumber()) {
            return 0;
        }
        String text = tokens.get(at).text();
        return text.length() > MAX_DIGITS || text.indexOf('.') != text.lastIndexOf('.') ? 0 : Double.parseDouble(text);
    }
}
