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
    /** Covers exchange rates that drift in a run, and prices rounded to two or three digits. */
    private static final double LEAST_BLUR = 0.05;

    private static final double MOST_BLUR = 0.2;

    /** A shop may change its regular prices by this factor as a sale starts or ends. */
    private static final double REPRICING = 1.1;

    /** No shop sells everything at more than 95% off. */
    private static final double DEEPEST_SALE = 20;

    private static final BigDecimal HALF = new BigDecimal("0.5");
    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    static Move of(ReleasedPrice before, Offer now) {
        // Endings such as .99 shift a price by up to a whole unit, which is much of a small one.
        double oneUnit = 1 / before.amount().min(now.price()).doubleValue();
        return new Move(before, now, sizeOf(before.amount(), now.price()), Math.min(LEAST_BLUR + oneUnit, MOST_BLUR));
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

    private static double sizeOf(BigDecimal before, BigDecimal now) {
        return Math.log(now.doubleValue() / before.doubleValue());
    }
}
