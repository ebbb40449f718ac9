package io.pricemill.platforms.money;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Pairs a text's numbers with their currency signs, and drops those that cannot be prices. */
final class Figures {
    private static final Pattern AFTER_SIGN = Pattern.compile("[.:]? ?");

    /** A dash stands for "no cents": 50,- Kč. A full stop may end an abbreviated scale word. */
    private static final Pattern BEFORE_SIGN = Pattern.compile("(?:[.,:] ?[-–—]{1,2}|[.,])? ?");

    private final String text;
    private final @Nullable String hint;
    private final List<Signs.Found> unclaimed;

    private Figures(String text, @Nullable String hint) {
        this.text = text;
        this.hint = hint;
        this.unclaimed = new ArrayList<>(Signs.in(text));
    }

    static List<Figure> in(String text, @Nullable String hint) {
        Figures pairing = new Figures(text, hint);
        List<Numeral> numerals = Numerals.in(text);
        List<Figure> figures = new ArrayList<>();
        for (int i = 0; i < numerals.size(); i++) {
            Numeral numeral = numerals.get(i);
            if (!pairing.isPercentage(numeral)) {
                Figure figure = pairing.sign(numeral, i + 1 < numerals.size() ? numerals.get(i + 1) : null);
                if (figure.amount(hint).isPresent() && (figure.isSigned() || !pairing.isCount(numeral))) {
                    figures.add(figure);
                }
            }
        }
        return figures;
    }

    private Figure sign(Numeral numeral, @Nullable Numeral next) {
        List<Signs.Found> own = new ArrayList<>();
        int start = numeral.start();
        int end = numeral.end();
        for (int i = unclaimed.size() - 1; i >= 0; i--) {
            Signs.Found found = unclaimed.get(i);
            if (isCredible(found.sign(), numeral) && joins(found.end(), start, AFTER_SIGN)) {
                own.add(found);
                start = found.start();
            }
        }
        for (Signs.Found found : unclaimed) {
            boolean inside = found.start() >= numeral.start() && found.end() <= numeral.end();
            boolean trails = joins(end, found.start(), BEFORE_SIGN) && isCredible(found.sign(), numeral);
            if (inside || (trails && !leads(found, next, numeral, !own.isEmpty()))) {
                own.add(found);
                end = Math.max(end, found.end());
            }
        }
        unclaimed.removeAll(own);
        return new Figure(numeral, narrowest(own), start, end);
    }

    /** Whether a sign between two numbers belongs to the second. */
    private boolean leads(Signs.Found sign, @Nullable Numeral next, Numeral first, boolean signed) {
        if (next == null || !joins(sign.end(), next.start(), AFTER_SIGN)) {
            return false;
        }
        if (signed) {
            return true;
        }
        boolean nextHasItsOwn = unclaimed.stream().anyMatch(other -> joins(next.end(), other.start(), BEFORE_SIGN));
        boolean touchesFirst = sign.start() == first.end();
        boolean touchesNext = sign.end() == next.start();
        return !nextHasItsOwn && !touchesFirst && (touchesNext || (next.hasCents() && !first.hasMarks()));
    }

    private boolean joins(int from, int to, Pattern gap) {
        return from <= to
                && to - from <= 5
                && gap.matcher(text).region(from, to).matches();
    }

    private boolean isCredible(Sign sign, Numeral numeral) {
        boolean endsWithSign = numeral.start() == 0 && text.length() - numeral.end() <= 4;
        return !sign.doubtful() || sign.fits(hint) || numeral.hasMarks() || endsWithSign;
    }

    private boolean isPercentage(Numeral numeral) {
        boolean turkishStyle = text.startsWith("%", numeral.start() - 1)
                && (numeral.start() < 2 || !Character.isDigit(text.charAt(numeral.start() - 2)));
        return turkishStyle || Words.after(text, numeral.end()).equals("%");
    }

    /** Whether the number is a quantity or part of a code such as MX924. */
    private boolean isCount(Numeral numeral) {
        char before = numeral.start() == 0 ? ' ' : text.charAt(numeral.start() - 1);
        boolean inCode = before >= 'A' && before <= 'z' && Character.isLetter(before);
        return (inCode && !numeral.hasMarks()) || Words.UNIT.has(Words.after(text, numeral.end()));
    }

    private static @Nullable Sign narrowest(List<Signs.Found> signs) {
        Sign narrowest = null;
        for (Signs.Found found : signs) {
            if (narrowest == null || narrowest.doubtful() || found.sign().narrows(narrowest)) {
                narrowest = found.sign();
            }
        }
        return narrowest;
    }
}
