package io.pricemill.model.money;

import static io.pricemill.model.money.Rate.Source.CONFIGURATION;
import static io.pricemill.model.money.Rate.Source.ECB;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CurrenciesTest {
    private static final LocalDate DAY = LocalDate.parse("2026-07-24");
    private static final LocalDate EARLIER = LocalDate.parse("2026-07-01");
    private static final EuroRates LISTED = new EuroRates(
            DAY, Map.of("USD", new BigDecimal("1.25"), "GBP", new BigDecimal("0.8"), "KRW", new BigDecimal("1500")));

    @Test
    void theSitesCurrencyIsTheConfiguredOneOrElseTheCommonest() {
        Map<String, Long> offers = Map.of("EUR", 3L, "USD", 5L, "KRW", 5L);

        assertThat(new Currencies("GBP", offers, List.of(), null).site()).isEqualTo("GBP");
        assertThat(new Currencies(null, offers, List.of(), null).site()).isEqualTo("KRW");
        assertThat(new Currencies(null, Map.of(), List.of(), LISTED).exchange()).isEqualTo(Exchange.NONE);
    }

    @Test
    void ratesCrossThroughTheEuroAndCoverOnlyTheCurrenciesInUse() {
        Map<String, Long> offers = Map.of("USD", 1L, "EUR", 1L, "KRW", 1L);

        assertThat(new Currencies("USD", offers, List.of(), LISTED).exchange().rates())
                .isEqualTo(Map.of("EUR", rate("1.25", DAY, ECB), "KRW", rate("0.000833333333333", DAY, ECB)));
    }

    @Test
    void anAmountIsRoundedToTheSitesMinorUnit() {
        assertThat(selling("KRW", "USD").exchange().convert(new BigDecimal("120000"), "KRW"))
                .contains(new BigDecimal("100.00"));
        assertThat(selling("GBP", "KRW").exchange().convert(new BigDecimal("9.99"), "GBP"))
                .contains(new BigDecimal("18731"));
    }

    @Test
    void withoutARateOrACurrencyNothingIsConverted() {
        Currencies currencies = selling("TWD", "USD");

        assertThat(currencies.withoutRate()).containsExactly("TWD");
        assertThat(currencies.exchange().convert(BigDecimal.TEN, "TWD")).isEmpty();
        assertThat(currencies.exchange().convert(BigDecimal.TEN, null)).isEmpty();
        assertThat(currencies.exchange().convert(BigDecimal.TEN, "USD")).contains(BigDecimal.TEN);
    }

    @Test
    void aFixedRateBeatsTheEcbsInEitherDirectionAndLeavesItNothingToDo() {
        FixedRate fixed = fixed("USD", "1000", "KRW", EARLIER);

        assertThat(rateOf("KRW", "USD", fixed)).isEqualTo(rate("0.001", EARLIER, CONFIGURATION));
        assertThat(rateOf("USD", "KRW", fixed)).isEqualTo(rate("1000", EARLIER, CONFIGURATION));
        assertThat(selling("KRW", "USD", fixed).leftToTheEcb()).isEmpty();
        assertThat(selling("GBP", "USD", fixed).leftToTheEcb()).containsExactly("GBP");
        assertThat(rateOf("GBP", "USD", fixed)).isEqualTo(rate("1.5625", DAY, ECB));
    }

    @Test
    void oneFixedRateTiesAnUnlistedCurrencyToAllTheListedOnes() {
        FixedRate fixed = fixed("USD", "32", "TWD", EARLIER);

        assertThat(rateOf("EUR", "TWD", fixed)).isEqualTo(rate("40", EARLIER, CONFIGURATION));
        assertThat(rateOf("TWD", "EUR", fixed)).isEqualTo(rate("0.025", EARLIER, CONFIGURATION));
    }

    @Test
    void aDirectRateBeatsAChainAndAChainWithAnUndatedPartHasNoDate() {
        FixedRate first = fixed("TWD", "0.02", "EUR", null);
        FixedRate second = fixed("EUR", "2", "USD", DAY);

        assertThat(rateOf("TWD", "USD", first, second)).isEqualTo(rate("0.04", null, CONFIGURATION));
        assertThat(rateOf("TWD", "USD", first, second, fixed("TWD", "0.03", "USD", DAY)))
                .isEqualTo(rate("0.03", DAY, CONFIGURATION));
    }

    private static Currencies selling(String currency, String site, FixedRate... fixed) {
        return new Currencies(site, Map.of(currency, 1L), List.of(fixed), LISTED);
    }

    private static Rate rateOf(String currency, String site, FixedRate... fixed) {
        return selling(currency, site, fixed).exchange().rates().get(currency);
    }

    private static FixedRate fixed(String from, String worth, String to, LocalDate date) {
        return new FixedRate(from, to, new BigDecimal(worth), date);
    }

    private static Rate rate(String worth, LocalDate date, Rate.Source source) {
        return new Rate(new BigDecimal(worth), date, source);
    }
}
