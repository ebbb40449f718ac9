package io.pricemill.monitor.rates;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.money.Currencies;
import io.pricemill.model.money.EuroRates;
import io.pricemill.model.money.FixedRate;
import io.pricemill.monitor.alerts.Alert;
import java.math.BigDecimal;
import java.net.URI;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RateAlertsTest {
    private static final URI MIRROR = URI.create("https://mirror.example/rates.xml");
    private static final LocalDate DAY = LocalDate.parse("2026-07-24");
    private static final EuroRates LISTED = new EuroRates(DAY, Map.of("USD", new BigDecimal("1.25")));

    @Test
    void anOutageAlertsAtOnceIfThereAreNoRatesAndOtherwiseOnceTheyAreOverAWeekOld() {
        assertThat(inOutage(currencies("USD", null, "EUR"), 0))
                .hasEntrySatisfying(
                        "rates/missing",
                        alert -> assertThat(alert.text()).contains("Prices in EUR", "mirror.example: answered 503."));
        assertThat(inOutage(currencies("USD", LISTED, "EUR"), 7)).isEmpty();
        assertThat(inOutage(currencies("USD", LISTED, "EUR"), 8))
                .hasEntrySatisfying(
                        "rates/old", alert -> assertThat(alert.text()).contains("2026-07-24", "answered 503"));
    }

    @Test
    void aMirrorThatKeepsServingAnOldFileAlertsToo() {
        assertThat(RateAlerts.of(currencies("USD", LISTED, "EUR"), MIRROR, null, DAY.plusDays(8))
                        .get("rates/old")
                        .text())
                .contains("mirror.example has no newer file");
    }

    @Test
    void ratesThatOnlyATargetUsesAlertWhenOldAndAreLeftToItsWatchWhenMissing() {
        Currencies known = currencies("USD", LISTED, "USD");
        Currencies unknown = currencies("USD", null, "USD");
        List<String> targets = List.of("EUR");

        assertThat(RateAlerts.of(known, known.including(targets), MIRROR, null, DAY.plusDays(8)))
                .containsOnlyKeys("rates/old");
        assertThat(RateAlerts.of(unknown, unknown.including(targets), MIRROR, null, DAY))
                .isEmpty();
    }

    @Test
    void ratesThatNothingUsesMayBeMissingOrOld() {
        var fixed = List.of(new FixedRate("EUR", "USD", BigDecimal.ONE, null));

        assertThat(inOutage(currencies("USD", null, "USD"), 0)).isEmpty();
        assertThat(inOutage(new Currencies("USD", Map.of("EUR", 1L), fixed, LISTED), 99))
                .isEmpty();
        assertThat(inOutage(currencies("USD", LISTED, "TWD"), 99)).containsOnlyKeys("rates/TWD");
    }

    @Test
    void theCurrencyThatTheEcbLacksIsNamedOnceWithItsCureEvenIfItIsTheSites() {
        Map<String, Alert> ofAShop = inOutage(currencies("USD", LISTED, "EUR", "TWD"), 0);
        Map<String, Alert> ofTheSite = inOutage(currencies("TWD", LISTED, "EUR", "USD"), 0);

        assertThat(ofAShop).containsOnlyKeys("rates/TWD");
        assertThat(ofAShop.get("rates/TWD").text()).contains("does not list TWD", "1 TWD = AMOUNT USD", "rates.fixed");
        assertThat(ofTheSite).containsOnlyKeys("rates/TWD");
        assertThat(ofTheSite.get("rates/TWD").text()).contains("1 TWD = AMOUNT EUR");
    }

    @Test
    void withTheEcbSwitchedOffEachCurrencyWithoutARateIsNamed() {
        assertThat(RateAlerts.of(currencies("USD", null, "USD", "EUR", "GBP"), null, null, DAY))
                .containsOnlyKeys("rates/EUR", "rates/GBP");
    }

    private static Map<String, Alert> inOutage(Currencies currencies, int daysLater) {
        return RateAlerts.of(currencies, MIRROR, "answered 503", DAY.plusDays(daysLater));
    }

    private static Currencies currencies(String site, EuroRates ecb, String... inUse) {
        return new Currencies(site, Stream.of(inUse).collect(toMap(code -> code, code -> 1L)), List.of(), ecb);
    }
}
