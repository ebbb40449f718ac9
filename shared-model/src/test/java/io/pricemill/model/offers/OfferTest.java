package io.pricemill.model.offers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OfferTest {
    static Offer offer(String price, String listPrice, String currency, Availability availability) {
        BigDecimal list = listPrice == null ? null : new BigDecimal(listPrice);
        return new Offer("1", "Fig", null, null, null, new BigDecimal(price), list, currency, availability, null, null);
    }

    @ParameterizedTest
    @CsvSource({
        "54.5,USD,54.50",
        "54.500,USD,54.50",
        "12000.00,KRW,12000",
        "1.2,KWD,1.200",
        "0.125,USD,0.125",
        "1E+2,,100.00"
    })
    void writesAnAmountWithItsCurrencysDecimalsAndLosesNone(String price, String currency, String written) {
        assertThat(offer(price, null, currency, Availability.IN_STOCK).price()).hasToString(written);
    }

    @ParameterizedTest
    @CsvSource({"0,", "499,", "498,", "500,500.00"})
    void keepsAListPriceOnlyAboveThePrice(String listPrice, BigDecimal kept) {
        assertThat(offer("499", listPrice, "CZK", Availability.IN_STOCK).listPrice())
                .isEqualTo(kept);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "-1", "1E+999999", "1E-999999"})
    void refusesWhatIsNoPrice(String price) {
        assertThatThrownBy(() -> offer(price, null, "USD", Availability.IN_STOCK))
                .isInstanceOf(IllegalArgumentException.class);
    }
}
