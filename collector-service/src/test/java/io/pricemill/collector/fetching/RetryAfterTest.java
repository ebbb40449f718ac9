package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.collector.fetching.Outcome.Answer;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetryAfterTest {
    private static final Instant NOW = Instant.parse("2026-11-06T08:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            120                              | PT2M
            0.25                             | PT0.25S
            Fri, 06 Nov 2026 08:01:30 GMT    | PT90S
            Friday, 06-Nov-26 08:01:30 GMT   | PT90S
            Fri Nov  6 08:01:30 2026         | PT90S
            Fri, 06 Nov 2026 07:00:00 GMT    | PT0S
            -5                               | PT0S
            soon                             | PT0S
            99999999999999999999999          | PT24H
            Sat, 06 Nov 2027 08:00:00 GMT    | PT24H
            """)
    void readsSecondsAndEveryDateFormUpToADay(String value, Duration expected) {
        assertThat(RetryAfter.of(answer(Map.of("retry-after", value)), NOW)).isEqualTo(expected);
    }

    @Test
    void aDateIsMeasuredOnTheShopsClock() {
        var headers = Map.of("date", "Fri, 06 Nov 2026 03:00:00 GMT", "retry-after", "Fri, 06 Nov 2026 03:00:10 GMT");

        assertThat(RetryAfter.of(answer(headers), NOW)).hasSeconds(10);
    }

    private static Answer answer(Map<String, String> headers) {
        return new Answer(429, headers, new byte[0]);
    }
}
