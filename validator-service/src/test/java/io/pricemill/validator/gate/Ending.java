package io.pricemill.validator.gate;

import java.math.BigDecimal;

/** The ways in which shops round a price that they have worked out. */
enum Ending {
    CENTS("USD", 1, 1, 0),
    NINETY_NINE("USD", 1, 100, 1),
    NINETY_FIVE("EUR", 1, 100, 5),
    WHOLE_YEN("JPY", 150, 1, 0),
    HUNDRED_WON("KRW", 1400, 100, 0),
    NINE_HUNDRED_WON("KRW", 1400, 1000, 100);

    final String currency;
    final int perDollar;
    private final int step;
    private final int under;

    /** The step, and how far a price stays under it, are in minor units. */
    Ending(String currency, int perDollar, int step, int under) {
        this.currency = currency;
        this.perDollar = perDollar;
        this.step = step;
        this.under = under;
    }

    /** An ending such as .99 rounds up, and the others to the nearest step. */
    BigDecimal round(double amount) {
        int decimals = perDollar == 1 ? 2 : 0;
        double steps = amount * Math.pow(10, decimals) / step;
        long whole = under > 0 ? (long) Math.ceil(steps) : Math.round(steps);
        return BigDecimal.valueOf(Math.max(1, whole) * step - under, decimals);
    }
}
