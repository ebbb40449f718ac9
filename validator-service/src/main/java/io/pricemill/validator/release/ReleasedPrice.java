package io.pricemill.validator.release;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * What a released offer costs.
 *
 * @param run the last run that changed anything of the offer
 */
public record ReleasedPrice(BigDecimal amount, @Nullable BigDecimal listPrice, long run) {}
