package io.pricemill.monitor.status;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelativeTimeTest {

    @ParameterizedTest
    @CsvSource({
        "PT0.4S, now",
        "-PT89S, 89 s ago",
        "-PT90S, 2 min ago",
        "PT89M, in 89 min",
        "PT14H29M, in 14 h",
        "-PT47H, 47 h ago",
        "-PT47H30M, 2 days ago"
    })
    void roundsToOneUnit(Duration ahead, String words) {
        assertThat(RelativeTime.of(Instant.EPOCH.plus(ahead), Instant.EPOCH)).isEqualTo(words);
    }
}
