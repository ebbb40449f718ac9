package io.pricemill.model.money;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;

/**
 * The ECB's reference rates for one day.
 *
 * @param perEuro how much of each other currency one euro buys
 */
public record EuroRates(LocalDate day, Map<String, BigDecimal> perEuro) {
    public static final String EURO = "EUR";

    public Optional<BigDecimal> of(String currency) {
        return currency.equals(EURO) ? Optional.of(BigDecimal.ONE) : Optional.ofNullable(perEuro.get(currency));
    }
}
