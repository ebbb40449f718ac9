package io.pricemill.platforms.markup.visible;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The price that a page shows for its own product.
 *
 * @param former the crossed-out price beside it
 * @param written the amount as shown, with its currency sign if it has one
 * @param prominent whether it is called a price and stands right by the title
 * @param beforeTax whether the page says that tax comes on top
 */
public record ShownPrice(
        BigDecimal amount, @Nullable BigDecimal former, String written, boolean prominent, boolean beforeTax) {}
