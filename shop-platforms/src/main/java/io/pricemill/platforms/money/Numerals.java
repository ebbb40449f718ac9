package io.pricemill.platforms.money;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the numbers in plain text. */
final class Numerals {
    private static final Pattern NUMBER = Pattern.compile("""
          (?: [1-9]\\d{0,2} (?:\\x20\\d{3}(?!\\d))++   # grouped by spaces
            | (?<![\\p{L}\\p{M}\\d/]) (?<!\\p{L}\\.) \\. \\d{1,2} (?![.,]?\\d)   # no leading zero
            | \\d++ )
          (?: [.,'٫٬] \\d++ )*+
          """, Pattern.COMMENTS);

    /** Two digits that stand alone: not the start of another price, nor a percentage. */
    private static final Pattern CENTS = Pattern.compile("\\d{2}(?![.,]?\\d| ?%)");

    /** What lies between an amount and cents that a page sets apart: 12€50, 119. 95. */
    private static final Pattern BEFORE_CENTS = Pattern.compile("[.,] | [.,] ?|€ ?|[$£]");

    private Numerals() {}

    static List<Numeral> in(String text) {
        List<Numeral> numerals = new ArrayList<>();
        Matcher number = NUMBER.matcher(text);
        while (number.find()) {
            Numeral next = withScales(text, number.start(), number.end());
            int last = numerals.size() - 1;
            if (last >= 0 && continuesScale(text, numerals.get(last), next)) {
                numerals.set(last, numerals.get(last).followedBy(next));
            } else if (last >= 0 && areCents(text, numerals.get(last), next)) {
                numerals.set(last, numerals.get(last).withCents(next));
            } else {
                numerals.add(next);
            }
        }
        return numerals;
    }

    private static Numeral withScales(String text, int start, int digitsEnd) {
        List<BigDecimal> scales = new ArrayList<>();
        int end = digitsEnd;
        while (end < text.length() && Words.isScaleCharacter(text.charAt(end))) {
            scales.add(Words.scale(text.substring(end, end + 1)));
            end++;
        }
        String word = Words.after(text, end);
        BigDecimal scale = Words.scale(word);
        if (scale != null && scales.isEmpty()) {
            scales.add(scale);
            end = text.indexOf(word, end) + word.length();
        }
        Numeral.Term term = new Numeral.Term(text.substring(start, digitsEnd), scales);
        return new Numeral(List.of(term), start, end);
    }

    private static boolean continuesScale(String text, Numeral first, Numeral next) {
        String gap = text.substring(first.end(), next.start());
        if (!gap.isBlank() || !Words.isScaleCharacter(text.charAt(first.end() - 1))) {
            return false;
        }
        List<BigDecimal> scales = first.last().scales();
        BigDecimal ceiling = scales.get(scales.size() - 1);
        String following = Words.after(text, next.end());
        return !Words.UNIT.has(following)
                && !following.equals("%")
                && next.value(null)
                        .filter(value -> value.compareTo(ceiling) < 0)
                        .isPresent();
    }

    private static boolean areCents(String text, Numeral whole, Numeral next) {
        if (whole.hasCents() || whole.isScaled() || next.isScaled()) {
            return false;
        }
        String gap = text.substring(whole.end(), next.start());
        String following = Words.after(text, next.end());
        boolean setApart = BEFORE_CENTS.matcher(gap).matches();
        boolean endsText = gap.equals(" € ") && following.isEmpty();
        boolean hasOwnSign = !following.isEmpty() && gap.contains(following) && !gap.contains(".");
        boolean signedTwice = whole.start() > 0 && gap.indexOf(text.charAt(whole.start() - 1)) == 0;
        return (setApart || endsText)
                && !hasOwnSign
                && !(signedTwice && !gap.startsWith(" "))
                && !Words.UNIT.has(following)
                && CENTS.matcher(text).region(next.start(), text.length()).lookingAt()
                && next.end() - next.start() == 2;
    }
}
