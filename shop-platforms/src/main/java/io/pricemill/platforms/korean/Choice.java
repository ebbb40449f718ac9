package io.pricemill.platforms.korean;

import io.pricemill.platforms.reading.Amounts;
import java.math.BigDecimal;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One way to buy a product: an option, or the product itself where it has none.
 *
 * @param surcharge what it costs above the product's price, perhaps less than nothing; may throw {@link Unreadable}
 */
public record Choice(String id, @Nullable String label, Supplier<BigDecimal> surcharge, boolean inStock) {

    public static Choice only(String productId, boolean inStock) {
        return new Choice(productId, null, () -> BigDecimal.ZERO, inStock);
    }

    /** Reads a machine-written amount that may have a sign. */
    public static BigDecimal signed(@Nullable String text) {
        String amount = text == null ? "" : text.strip();
        BigDecimal size = Amounts.plain(amount.replaceFirst("^[-+]", "")).orElse(BigDecimal.ZERO);
        return amount.startsWith("-") ? size.negate() : size;
    }
}
