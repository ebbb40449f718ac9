package io.pricemill.model.money;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Converts into the site's currency, in which offers are compared.
 *
 * @param currency null if no offer states one and none is configured
 * @param rates by the currency that they convert from
 */
public record Exchange(@Nullable String currency, Map<String, Rate> rates) {
    public static final Exchange NONE = new Exchange(null, Map.of());

    /** Nothing if there is no rate: such an amount is not to be compared. */
    public Optional<BigDecimal> convert(BigDecimal amount, @Nullable String from) {
        if (currency == null || from == null) {
            return Optional.empty();
        }
        if (from.equals(currency)) {
            return Optional.of(amount);
        }
        int decimals = Math.max(0, Currency.getInstance(currency).getDefaultFractionDigits());
        return Optional.ofNullable(rates.get(from))
                .map(rate -> amount.multiply(rate.worth()).setScale(decimals, RoundingMode.HALF_UP));
    }
}
