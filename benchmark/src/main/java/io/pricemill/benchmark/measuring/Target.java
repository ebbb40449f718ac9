package io.pricemill.benchmark.measuring;

import java.text.NumberFormat;
import java.util.Locale;

/** A measured figure beside what it should be. */
public record Target(String measure, double figure, String bound, boolean met) {

    public static Target atMost(double limit, String measure, double figure) {
        return new Target(measure, figure, "at most " + written(limit), figure <= limit);
    }

    public static Target atLeast(double limit, String measure, double figure) {
        return new Target(measure, figure, "at least " + written(limit), figure >= limit);
    }

    @Override
    public String toString() {
        return "%-64s %8s  %-15s %s".formatted(measure, written(figure), bound, met ? "met" : "MISSED");
    }

    private static String written(double figure) {
        NumberFormat format = NumberFormat.getNumberInstance(Locale.ROOT);
        format.setMaximumFractionDigits(figure < 100 ? 2 : 0);
        return format.format(figure);
    }
}
