package io.pricemill.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.money.WrittenPrice;
import io.pricemill.platforms.reading.Amounts;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Optional;

/** A price is never negative, and once read can be written plainly and read again. */
public final class PricesFuzzer {
    private static final List<String> HINTS = Arrays.asList(null, "USD", "EUR", "KRW", "KWD", "IDR", "SEK");

    private PricesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        String hint = HINTS.get(input.length % HINTS.size());

        Optional<BigDecimal> shown = PriceText.amount(text, hint);
        shown.ifPresent(amount -> assertThat(amount).isNotNegative());
        PriceText.currency(text, hint).ifPresent(Currency::getInstance);

        BigDecimal stated = Amounts.orNull(() -> WrittenPrice.parse(text, hint));
        if (stated != null) {
            assertThat(stated).isPositive();
            assertThat(text.strip()).doesNotStartWith("-").doesNotStartWith("−");
            assertThat(Amounts.plain(stated.toPlainString())).contains(stated);
        }
    }
}
