package io.pricemill.matching.titles;

import java.math.BigDecimal;
import java.util.Locale;

/** A number with a unit, as the title writes it. */
public record Measure(double number, Unit unit) {
    private static final double EXACT = 0.002;
    private static final double CONVERTED = 0.035;
    private static final double BINARY = 0.025;
    private static final double ML_IN_A_GRAM_OUNCE = 29.5735 / 28.3495;

    public Dimension dimension() {
        return unit.dimension();
    }

    /** In the dimension's base unit. */
    public double amount() {
        return number * unit.factor();
    }

    /** Whether the two can be one amount. A conversion is rounded, so 3.4 fl oz is 100 ml; 100 ml is not 101 ml. */
    public boolean agreesWith(Measure other) {
        if (dimension().comparedAs() != other.dimension().comparedAs()) {
            return false;
        }
        double slack = Math.max(slackBeside(other), other.slackBeside(this));
        return Math.abs(amount() - other.amount()) <= slack
                || Math.abs(amountBeside(other) - other.amountBeside(this)) <= slack;
    }

    private double amountBeside(Measure other) {
        boolean fluid = dimension() == Dimension.OUNCES && other.dimension() == Dimension.VOLUME;
        return fluid ? asFluid() : amount();
    }

    /** Ounces, in millilitres. */
    public double asFluid() {
        return amount() * ML_IN_A_GRAM_OUNCE;
    }

    private double slackBeside(Measure other) {
        if (dimension() == Dimension.CAPACITY) {
            return amount() * BINARY;
        }
        if (dimension() == Dimension.RESOLUTION) {
            // Shops cut 14.7 megapixels to 14.
            return 0.9;
        }
        if (!unit.imperial()) {
            return Math.abs(amount()) * EXACT;
        }
        // Labels cut off as often as they round: 50 ml is sold as 1.6 oz and as 1.7 oz.
        boolean tenths = dimension().isSize() && number < 10 && number != Math.rint(number);
        double lastDigit = tenths ? Math.min(0.105 * unit.factor(), 0.07 * amount()) : 0;
        if (other.unit.imperial()) {
            return Math.max(lastDigit, amount() * (dimension().isSize() ? EXACT : 2 * BINARY));
        }
        return Math.max(lastDigit, amount() * CONVERTED);
    }

    @Override
    public String toString() {
        String figure = number == (int) number
                ? Integer.toString((int) number)
                : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        return switch (dimension()) {
            case CAPACITY -> figure + " " + unit.name().toUpperCase(Locale.ROOT);
            default -> dimension().baseUnit().isEmpty() ? figure : figure + " " + unit.name();
        };
    }
}
