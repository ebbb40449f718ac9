package io.pricemill.matcher.rates;

import static org.assertj.core.api.Assertions.assertThat;

/** The ECB's file gives positive rates under codes, or is damaged. */
public final class RatesFuzzer {
    private RatesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        try {
            assertThat(EcbFile.read(input).perEuro()).isNotEmpty().allSatisfy((currency, rate) -> {
                assertThat(currency).matches("[A-Z]{3}");
                assertThat(rate).isPositive();
            });
        } catch (DamagedFile refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }
}
