package io.pricemill.platforms.money;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A number as written, and its place in the text. {@code 1만 2천} has two terms. */
record Numeral(List<Term> terms, int start, int end) {

    /** Digits with their marks, and the factors of the scale words after them. */
    record Term(String digits, List<BigDecimal> scales) {}

    Term last() {
        return terms.get(terms.size() - 1);
    }

    boolean hasCents() {
        return Digits.hasCents(last().digits());
    }

    boolean hasMarks() {
        return Digits.hasMarks(last().digits());
    }

    boolean isScaled() {
        return !terms.get(0).scales().isEmpty();
    }

    Numeral followedBy(Numeral next) {
        List<Term> all = new ArrayList<>(terms);
        all.addAll(next.terms);
        return new Numeral(all, start, next.end);
    }

    Numeral withCents(Numeral cents) {
        String digits = last().digits() + "٫" + cents.last().digits();
        return new Numeral(List.of(new Term(digits, List.of())), start, cents.end);
    }

    Numeral scaledLike(Numeral other) {
        return new Numeral(List.of(new Term(last().digits(), other.last().scales())), start, end);
    }

    Optional<BigDecimal> value(@Nullable String currency) {
        List<BigDecimal> parts = new ArrayList<>();
        for (Term term : terms) {
            Optional<BigDecimal> digits = Digits.value(term.digits(), currency);
            if (digits.isEmpty()) {
                return Optional.empty();
            }
            BigDecimal part = digits.get();
            for (BigDecimal scale : term.scales()) {
                // A scale also covers the smaller parts before it: 2천 5백만 is 2,500 times 만.
                while (!parts.isEmpty() && parts.get(parts.size() - 1).compareTo(scale) < 0) {
                    part = part.add(parts.remove(parts.size() - 1));
                }
                part = part.multiply(scale);
            }
            parts.add(part);
        }
        return parts.stream().reduce(BigDecimal::add).map(sum -> isScaled() ? trimmed(sum) : sum);
    }

    private static BigDecimal trimmed(BigDecimal value) {
        return new BigDecimal(value.stripTrailingZeros().toPlainString());
    }
}
