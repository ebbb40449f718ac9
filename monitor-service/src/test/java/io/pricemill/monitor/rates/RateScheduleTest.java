package io.pricemill.monitor.rates;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class RateScheduleTest {
    private static final Instant THURSDAY = Instant.parse("2026-10-22T09:00:00Z");

    @Test
    void asksOnceEachWeekdayAtHalfPastFourInFrankfurtAcrossAChangeOfClocks() {
        List<String> requests = new ArrayList<>();
        Instant asked = THURSDAY;
        for (int minutes = 0; minutes < Duration.ofDays(5).toMinutes(); minutes += 10) {
            Instant now = THURSDAY.plus(Duration.ofMinutes(minutes));
            if (RateSchedule.isDueAfterSuccess(asked, now)) {
                asked = now;
                requests.add(now.toString());
            }
        }

        assertThat(requests).containsExactly("2026-10-22T14:30:00Z", "2026-10-23T14:30:00Z", "2026-10-26T15:30:00Z");
    }

    @Test
    void aFailureIsRetriedAfterAnHour() {
        assertThat(RateSchedule.isDueAfterFailure(THURSDAY, THURSDAY.plus(Duration.ofMinutes(59))))
                .isFalse();
        assertThat(RateSchedule.isDueAfterFailure(THURSDAY, THURSDAY.plus(Duration.ofMinutes(61))))
                .isTrue();
    }

    @Test
    void aRequestFromBeforeTheClockWasCorrectedHoldsNothingBack() {
        Instant nextYear = THURSDAY.plus(Duration.ofDays(365));

        assertThat(RateSchedule.isDueAfterSuccess(nextYear, THURSDAY)).isTrue();
        assertThat(RateSchedule.isDueAfterFailure(nextYear, THURSDAY)).isTrue();
    }
}
