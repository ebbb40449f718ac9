package io.pricemill.matcher.rates;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.events.RatesEvent.RatesChanged;
import io.pricemill.model.events.RatesEvent.RatesFetched;
import io.pricemill.model.events.RatesEvent.RatesKept;
import io.pricemill.model.money.EuroRates;
import io.pricemill.simulator.ecb.FakeEcb;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RateGateTest {
    private static final LocalDate DAY = LocalDate.parse("2026-07-24");
    private static final String FILE = FakeEcb.file(DAY, FakeEcb.RATES);
    private static final EuroRates YESTERDAYS = ratesOf(DAY.minusDays(1));

    @Test
    void readsTheDayAndEveryRateExactly() {
        String file = "\uFEFF"
                + FakeEcb.file(DAY, Map.of("USD", "1.1250", "IDR", "19021.53")).replace('\'', '"');

        assertThat(judge(file, null))
                .isEqualTo(new RatesChanged(
                        7,
                        new EuroRates(
                                DAY, Map.of("USD", new BigDecimal("1.1250"), "IDR", new BigDecimal("19021.53")))));
    }

    @Test
    void theSameFileChangesNothingButANewDayOrACorrectionDoes() {
        assertThat(judge(FILE, ratesOf(DAY))).isEqualTo(new RatesKept(7, null));
        assertThat(judge(FILE, YESTERDAYS)).isInstanceOf(RatesChanged.class);
        assertThat(judge(FILE.replace("1.1250", "1.1251"), ratesOf(DAY))).isInstanceOf(RatesChanged.class);
    }

    static Stream<Arguments> badFiles() {
        String entity = "?><!DOCTYPE Envelope [<!ENTITY rate '1.1250'>]>";
        return Stream.of(
                arguments("<html><body>Back soon</body></html>", "has rates for 0 days"),
                arguments(FILE.replace("?>", entity).replace("rate='1.1250'", "rate='&rate;'"), "has a DOCTYPE"),
                arguments(FILE.replace("UTF-8", "nonesuch"), "is not XML"),
                arguments(FILE.replace("<Cube>", "<Cube><Cube time='2026-07-23'/>"), "has rates for 2 days"),
                arguments(FILE.replace("2026-07-24", "24 July"), "no valid date"),
                arguments(FILE.replace("1.1250", "N/A"), "no valid rate for USD"),
                arguments(FILE.replace("1.1250", "0.0"), "no valid rate for USD"),
                arguments(FILE.replace("1.1250", "1e999999"), "no valid rate for USD"),
                arguments(FILE.replace("JPY", "USD"), "lists USD twice"),
                arguments(FILE.replace("JPY", "@everyone"), "without a currency's code"),
                arguments(FakeEcb.file(DAY, Map.of()), "lists no currency"),
                arguments(FakeEcb.file(DAY, Map.of("USD", "1.1250")), "lists 1 currencies, where the last had 5"),
                arguments(FILE.replace("1.1250", "11.250"), "moves USD from 1.1250 to 11.250"),
                arguments(FILE.replace("1575.00", "1.575"), "moves KRW from 1575.00 to 1.575"),
                arguments(FakeEcb.file(DAY.minusDays(2), FakeEcb.RATES), "before the stored rates"),
                arguments(FakeEcb.file(DAY.plusYears(1), FakeEcb.RATES), "in the future"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFiles")
    void aBadFileNeverReplacesGoodRates(String file, String problem) {
        assertThat(judge(file, YESTERDAYS))
                .isInstanceOfSatisfying(
                        RatesKept.class, kept -> assertThat(kept.problem()).contains(problem));
    }

    @Test
    void aFileThatIsCutShortAnywhereIsRefused() {
        assertThat(IntStream.range(0, FILE.length()).mapToObj(length -> judge(FILE.substring(0, length), null)))
                .containsOnly(new RatesKept(7, "the file is cut short, is not XML, or has a DOCTYPE"));
    }

    @Test
    void aLeapIsBelievedOnceTheStoredRatesAreOverThirtyDaysOlder() {
        String file = FILE.replace("1.1250", "11.250");

        assertThat(judge(file, ratesOf(DAY.minusDays(30)))).isInstanceOf(RatesKept.class);
        assertThat(judge(file, ratesOf(DAY.minusDays(31)))).isInstanceOf(RatesChanged.class);
    }

    private static EuroRates ratesOf(LocalDate day) {
        return EcbFile.read(FakeEcb.file(day, FakeEcb.RATES).getBytes(UTF_8));
    }

    private static RatesEvent judge(String file, EuroRates stored) {
        return RateGate.judge(new RatesFetched(7, Instant.parse("2026-07-24T15:00:00Z"), file.getBytes(UTF_8)), stored);
    }
}
