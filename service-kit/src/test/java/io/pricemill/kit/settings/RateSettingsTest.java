package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.money.FixedRate;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RateSettingsTest {
    private final Configuration configuration;

    RateSettingsTest(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "- 1 USD = 1380.5 KRW",
                "- 1usd=1380.50krw",
                "- USD 1 = KRW 1,380.50",
                "- USD = 1380,5 KRW",
                "- 1 USD = 1.380,50 KRW",
                "- 1000 USD = 1,380,500 KRW",
                "- 1\u00A0USD ＝ 1380.5\u00A0KRW",
                "1 USD = 1380.5 KRW",
                "USD: 1380.5 KRW",
                "- 100 usd: 138050 KRW"
            })
    void aRateMayBeWrittenInManyWays(String line) {
        assertThat(fixed(line)).singleElement().satisfies(rate -> {
            assertThat(rate.from()).isEqualTo("USD");
            assertThat(rate.to()).isEqualTo("KRW");
            assertThat(rate.worth()).isEqualByComparingTo("1380.5");
            assertThat(rate.date()).isNull();
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {" on 2026-07-04", " (2026-07-04)", ", as of 2026/7/4", " 2026. 7. 4."})
    void aRatesOwnDateBeatsTheSections(String date) {
        assertThat(fixed("- 1 EUR = 1.08 USD" + date + "\n    - 1 GBP = 1.3 USD\n  date: 2026-01-31"))
                .extracting(FixedRate::date)
                .containsExactly(LocalDate.of(2026, 7, 4), LocalDate.of(2026, 1, 31));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EUR: 1.08                         | like 1 EUR = 1.08 USD
            EUR/USD: 1.08                     | like 1 EUR = 1.08 USD
            EUR: USD                          | like 1 EUR = 1.08 USD
            EUR:                              | this is empty
            - 1 € = 1.08 $                    | both currencies' codes
            - 1 EUR = -1.08 USD               | like 1 EUR = 1.08 USD
            - 1 EUR = 1e9 USD                 | like 1 EUR = 1.08 USD
            - 1 EUR = 0.00 USD                | an amount of zero
            - 1 EUR = 2 eur                   | EUR on both sides
            - 1 USD = 1380 WON                | names WON, which is not a currency
            - 1 USD = 1,380 KRW               | Write 1380 or 1.380.
            - 1 USD = 1.3.8 KRW               | like 1380.50
            - 1 EUR = 1.08 USD on 04/07/2026  | Write the year first
            - 1 EUR = 1.08 USD on 2026-02-30  | no valid date
            [1 EUR = 2 USD, 1 USD = 0.5 EUR]  | line 3 already gives a rate between USD and EUR
            """)
    void aDoubtfulRateIsRefusedWithItsPlaceAndCure(String line, String cure) {
        configuration
                .refusalWith("rates:\n  fixed:\n    " + line)
                .startsWith("pricemill.yml:3:")
                .contains("rates.fixed", cure);
    }

    @ParameterizedTest
    @CsvSource({
        "off,",
        "No,",
        "FALSE,",
        "on, https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml",
        "http://127.0.0.1:9000/rates.xml, http://127.0.0.1:9000/rates.xml"
    })
    void theEcbMayBeSwitchedOffOrReplaced(String value, URI address) {
        assertThat(configuration.loadWith("rates:\n  ecb: " + value).rates().ecb())
                .isEqualTo(address);
    }

    @Test
    void anyOtherWordForTheEcbIsRefused() {
        configuration.refusalWith("rates: { ecb: daily }").contains("rates.ecb", "Write off, or an address");
    }

    @Test
    void currenciesAreReadWithoutTheRestOfTheFileOrItsSecrets() throws IOException {
        Files.writeString(configuration.file(), """
                Site: { currency: krw, url: "${UNSET}" }
                alerts: { discord: "${UNSET}" }
                rates: { ecb: off }
                """);

        assertThat(CurrencySettings.read(configuration.file(), Map.of()))
                .isEqualTo(new CurrencySettings("KRW", new RateSettings(null, List.of())));
    }

    private List<FixedRate> fixed(String lines) {
        return configuration.loadWith("rates:\n  fixed:\n    " + lines).rates().fixed();
    }
}
