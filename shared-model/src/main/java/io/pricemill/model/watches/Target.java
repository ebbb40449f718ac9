package io.pricemill.model.watches;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The highest price that alerts.
 *
 * @param currency null for the site's
 */
public record Target(BigDecimal amount, @Nullable String currency) {}
