package io.pricemill.monitor.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.ScheduleSettings;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleTest {
    private static final Schedule SEOUL = schedule("Asia/Seoul", "04:00", "18:30");

    @ParameterizedTest
    @CsvSource({
        "2026-07-25T04:10+09:00, 2026-07-25T18:29+09:00, false",
        "2026-07-25T04:10+09:00, 2026-07-25T18:30+09:00, true",
        "2026-07-25T18:31+09:00, 2026-07-26T03:59+09:00, false",
        "2026-07-25T18:31+09:00, 2026-07-26T04:00+09:00, true",
        "2031-01-01T00:00+09:00, 2026-07-26T12:00+09:00, true",
        "2026-07-01T18:31+09:00, 2026-07-26T12:00+09:00, true"
    })
    void aShopIsDueOnceASlotHasPassedSinceItsLastRunEnded(OffsetDateTime ended, OffsetDateTime now, boolean due) {
        assertThat(SEOUL.isDue(ended.toInstant(), now.toInstant())).isEqualTo(due);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-03-28T00:00:00Z", "2026-10-24T00:00:00Z"})
    void daylightSavingNeitherSkipsNorDoublesASlot(Instant start) {
        Schedule berlin = schedule("Europe/Berlin", "02:30");
        LocalDate first = LocalDate.ofInstant(start, ZoneOffset.UTC);

        assertThat(Stream.iterate(berlin.nextAfter(start), berlin::nextAfter)
                        .limit(3)
                        .map(slot -> LocalDate.ofInstant(slot, ZoneOffset.UTC)))
                .containsExactly(first, first.plusDays(1), first.plusDays(2));
    }

    private static Schedule schedule(String zone, String... times) {
        return new Schedule(new ScheduleSettings(
                ZoneId.of(zone), Stream.of(times).map(LocalTime::parse).toList()));
    }
}
