package io.pricemill.kit.settings;

import io.pricemill.kit.settings.GateSettings.PriceMove;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the keys of {@code gate}. */
final class GateKeys {
    static final List<String> ALL = List.of(
            "min-ratio",
            "min-peak-ratio",
            "min-id-ratio",
            "max-currency-ratio",
            "move-factor",
            "move-ratio",
            "move-offers",
            "accept-after");

    private static final String OFF = "off";
    private static final Pattern FACTOR = Pattern.compile("\\d{1,9}(\\.\\d{1,9})?");
    private static final Pattern RUNS = Pattern.compile("\\d{1,3}");
    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final int MOST_OFFERS = 10_000_000;

    private GateKeys() {}

    /** The {@code inherited} limits, changed by each key that is set. */
    static GateSettings read(Function<String, Field> key, GateSettings inherited) {
        PriceMove move = inherited.priceMove();
        return new GateSettings(
                key.apply("min-ratio").as(Numbers::share).orElse(inherited.minRatio()),
                key.apply("min-peak-ratio").as(Numbers::share).orElse(inherited.minPeakRatio()),
                key.apply("min-id-ratio").as(Numbers::share).orElse(inherited.minIdRatio()),
                key.apply("max-currency-ratio").as(Numbers::share).orElse(inherited.maxCurrencyRatio()),
                new PriceMove(
                        key.apply("move-factor").as(GateKeys::factor).orElse(move.factor()),
                        key.apply("move-ratio").as(GateKeys::majority).orElse(move.ratio()),
                        key.apply("move-offers")
                                .as(Numbers.countUpTo(MOST_OFFERS))
                                .orElse(move.offers())),
                key.apply("accept-after").as(GateKeys::runs).orElse(inherited.acceptAfter()));
    }

    private static BigDecimal factor(String text) {
        if (OFF.equalsIgnoreCase(text)) {
            return BigDecimal.ZERO;
        }
        if (FACTOR.matcher(text).matches() && new BigDecimal(text).compareTo(BigDecimal.ONE) > 0) {
            return new BigDecimal(text);
        }
        throw new BadValue("is not a factor above 1. Write it like 1.25, which covers falls too, or write off.");
    }

    private static BigDecimal majority(String text) {
        BigDecimal share = Numbers.share(text);
        if (share.compareTo(HALF) < 0) {
            throw new BadValue("is under a half. Write it like 0.8 or 80%. To hold no move, set move-factor to off.");
        }
        return share;
    }

    private static int runs(String text) {
        if (OFF.equalsIgnoreCase(text)) {
            return 0;
        }
        if (RUNS.matcher(text).matches()) {
            return Integer.parseInt(text);
        }
        throw new BadValue("is not a number of runs up to 999. Write it like 3, or write off.");
    }
}
