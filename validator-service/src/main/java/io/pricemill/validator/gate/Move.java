package io.pricemill.validator.gate;

import io.pricemill.model.offers.Offer;
import io.pricemill.validator.release.ReleasedPrice;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * A change of one offer's price. Its size and blur are logarithms of factors, so that a fall mirrors a rise.
 *
 * @param blur how far rounding may have taken {@code size} from the factor that the shop applied
 */
record Move(ReleasedPrice before, Offer now, double size, double blur) {
    /** Covers an exchange rate that drifts during a run. */
    private static final double LEAST_BLUR = 0.02;

    private static final double MOST_BLUR = 0.15;

    /** A shop may change its regular prices by this factor as a sale starts or ends. */
    private static final double REPRICING = 1.1;

    /** No shop sells everything at more than 95% off. */
    private static final double DEEPEST_SALE = 20;

    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    static Move of(ReleasedPrice before, Offer now) {
        double rounding = Math.max(coarseness(before.amount()), coarseness(now.price())) / 2;
        return new Move(before, now, sizeOf(before.amount(), now.price()), Math.min(LEAST_BLUR + rounding, MOST_BLUR));
    }

    boolean isRise() {
        return size > 0;
    }

    double least() {
        return size - blur;
    }

    double most() {
        return size + blur;
    }

    boolean couldBe(double otherSize) {
        return least() <= otherSize && otherSize <= most();
    }

    /** The greater price over the lesser, as it is shown. */
    BigDecimal factor() {
        return before.amount().max(now.price()).divide(before.amount().min(now.price()), SHOWN_DIGITS);
    }

    /** Whether it is by this factor or more, allowing only for the new price's rounding to its last digit. */
    boolean reaches(BigDecimal factor) {
        BigDecimal rounding = now.price().ulp().multiply(HALF);
        return isRise()
                ? now.price().add(rounding).compareTo(before.amount().multiply(factor)) >= 0
                : now.price().subtract(rounding).multiply(factor).compareTo(before.amount()) <= 0;
    }

    /** Whether a sale started, deepened, eased or ended: the higher price was on show beside the lower one. */
    boolean isSale() {
        BigDecimal higher = isRise() ? now.price() : before.amount();
        BigDecimal shown = isRise() ? before.listPrice() : now.listPrice();
        if (shown == null || factor().doubleValue() > DEEPEST_SALE) {
            return false;
        }
        if (shown.compareTo(higher) == 0) {
            return true;
        }
        return shown.doubleValue() * REPRICING >= higher.doubleValue()
                && !movedAlike(before.listPrice(), now.listPrice());
    }

    /** A list price that went along with the price shows another unit, not a sale. */
    private boolean movedAlike(@Nullable BigDecimal listBefore, @Nullable BigDecimal listNow) {
        if (listBefore == null || listNow == null) {
            return false;
        }
        double listSize = sizeOf(listBefore, listNow);
        return Math.abs(listSize - size) < Math.abs(listSize);
    }

    /** The step that a price seems rounded to, as a share of it. That is 1 for 12.99 or 12.95, and 1,000 for 13,900. */
    private static double coarseness(BigDecimal price) {
        String digits = price.unscaledValue().toString();
        int chosen = digits.endsWith("5") ? digits.length() - 1 : digits.length();
        while (chosen > 1 && "09".indexOf(digits.charAt(chosen - 1)) >= 0) {
            chosen--;
        }
        return Math.pow(10, digits.length() - chosen) / price.unscaledValue().doubleValue();
    }

    private static double sizeOf(BigDecimal before, BigDecimal now) {
        return Math.log(now.doubleValue() / before.doubleValue());
    }
}
