package io.pricemill.model.offers;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitPriceTest {
    @ParameterizedTest
    @CsvSource({
        "72.50, 50, ml, 145.00, 100 ml",
        "5900, 12000, ml, 49, 100 ml",
        "3.49, 454, g, 0.77, 100 g",
        "59.99, 2000, GB, 0.03, GB",
        "4.99, 1500, piece, 0.0033, piece"
    })
    void isForAStandardQuantityAndNeverRoundsToNothing(
            BigDecimal price, BigDecimal amount, String unit, BigDecimal each, String per) {
        assertThat(UnitPrice.of(price, new Size("some", amount, unit))).contains(new UnitPrice(each, per));
    }

    @Test
    void needsAnAmount() {
        assertThat(UnitPrice.of(BigDecimal.TEN, null)).isEmpty();
        assertThat(UnitPrice.of(BigDecimal.TEN, new Size("XL", null, null))).isEmpty();
        assertThat(UnitPrice.of(BigDecimal.TEN, new Size("0 ml", BigDecimal.ZERO, "ml")))
                .isEmpty();
    }
}
