package io.pricemill.platforms.money;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Picks the price among the figures of a text. */
final class PriceChoice {
    private PriceChoice() {}

    /** The first figure with a currency sign, or else the first of all. */
    static Optional<Figure> among(List<Figure> figures, String text) {
        for (int i = 0; i < figures.size(); i++) {
            Figure figure = figures.get(i);
            if (figure.isSigned()) {
                Optional<Figure> low = i == 0 ? Optional.empty() : lowEnd(figures.get(i - 1), figure, text);
                return low.or(() -> replacement(figure, figures, text)).or(() -> Optional.of(figure));
            }
        }
        return figures.stream().findFirst();
    }

    /** In "26 to 50 €" and "3~5만원", what follows the high end holds for the low end too. */
    private static Optional<Figure> lowEnd(Figure low, Figure high, String text) {
        boolean signTrails = high.start() == high.numeral().start();
        if (!signTrails
                || !Words.RANGE.has(text.substring(low.end(), high.start()).strip())) {
            return Optional.empty();
        }
        Numeral numeral = low.numeral();
        if (!numeral.isScaled() && isAtMost(numeral.scaledLike(high.numeral()), high.numeral())) {
            numeral = numeral.scaledLike(high.numeral());
        }
        // The number in "Phone 15 - 799 €" is part of a name, which shows in how far apart they are.
        boolean near = value(numeral).multiply(BigDecimal.TEN).compareTo(value(high.numeral())) >= 0;
        boolean plausible = low.start() == 0 || numeral.hasCents() || near;
        return plausible && isAtMost(numeral, high.numeral())
                ? Optional.of(new Figure(numeral, high.sign(), low.start(), low.end()))
                : Optional.empty();
    }

    /** The second price of "Was $120 Now $60". A zero there is a template's empty slot. */
    private static Optional<Figure> replacement(Figure first, List<Figure> figures, String text) {
        if (!Words.FORMER.has(Words.before(text, first.start()))) {
            return Optional.empty();
        }
        return figures.stream()
                .filter(figure -> figure.isSigned() && value(figure.numeral()).signum() > 0)
                .filter(figure -> Words.CURRENT.has(Words.before(text, figure.start())))
                .findFirst();
    }

    private static boolean isAtMost(Numeral low, Numeral high) {
        return value(low).compareTo(value(high)) <= 0;
    }

    private static BigDecimal value(Numeral numeral) {
        return numeral.value(null).orElse(BigDecimal.ZERO);
    }
}
