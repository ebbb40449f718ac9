package io.pricemill.validator.gate;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {

    @ParameterizedTest
    @CsvSource({
        "80,100,false",
        "79,100,true",
        "4,5,false",
        "7999,10000,true",
        "3,4,true",
        "500,100,false",
        "1,,false",
        "0,,true",
        "0,0,true"
    })
    void holdsARunUnderFourFifthsOfTheLastOrWithNothing(int count, Integer baseline, boolean held) {
        assertThat(!Gate.reasonsToHold(run(count, baseline, null), GateSettings.DEFAULTS)
                        .isEmpty())
                .isEqualTo(held);
    }

    @Test
    void anEmptyRunIsHeldEvenWithTheRatioOff() {
        assertThat(Gate.reasonsToHold(run(0, 100, null), new GateSettings(BigDecimal.ZERO)))
                .hasSize(1);
    }

    @Test
    void theReasonGivesTheNumbersAndNeverRoundsUpToTheLimit() {
        assertThat(Gate.reasonsToHold(run(7999, 10000, null), GateSettings.DEFAULTS))
                .containsExactly(new HoldReason(
                        "count",
                        new BigDecimal(7999),
                        new BigDecimal(8000),
                        "7999 listings, 79.9% of the 10000 last released; the gate needs 80%"));
    }

    @ParameterizedTest
    @CsvSource({"85,,false,85", "85,blocked,false,100", "120,blocked,false,120", "40,blocked,true,40"})
    void aCutOffRunLowersTheBaselineOnlyWhenAccepted(int count, String cutOff, boolean accepted, int next) {
        assertThat(Gate.nextBaseline(run(count, 100, cutOff), accepted)).isEqualTo(next);
    }

    private static RunReport run(int count, Integer baseline, String cutOff) {
        return new RunReport(Instant.EPOCH, count, baseline, cutOff, List.of());
    }
}
