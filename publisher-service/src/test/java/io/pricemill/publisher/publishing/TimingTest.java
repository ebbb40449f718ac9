package io.pricemill.publisher.publishing;

import static io.pricemill.kit.runtime.Installation.Mode.ON_REQUEST;
import static io.pricemill.kit.runtime.Installation.Mode.SCHEDULED;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class TimingTest {

    @Test
    void aRunningInstancePublishesAtOnce() {
        assertThat(Timing.isDue(SCHEDULED, 0, Duration.ZERO, Duration.ZERO)).isTrue();
    }

    @Test
    void aCommandPublishesUnaskedOnlyInALullOrAfterVeryLong() {
        assertThat(Timing.isDue(ON_REQUEST, 0, ofMinutes(14), ofSeconds(59))).isFalse();
        assertThat(Timing.isDue(ON_REQUEST, 0, ofMinutes(1), ofMinutes(1))).isTrue();
        assertThat(Timing.isDue(ON_REQUEST, 0, ofMinutes(15), Duration.ZERO)).isTrue();
    }

    @Test
    void retriesComeAtDoublingIntervalsUpTo32Minutes() {
        assertThat(Timing.isDue(SCHEDULED, 2, ofSeconds(59), ofMinutes(5))).isFalse();
        assertThat(Timing.isDue(SCHEDULED, 2, ofSeconds(60), Duration.ZERO)).isTrue();
        assertThat(Timing.isDue(SCHEDULED, 20, ofMinutes(32), Duration.ZERO)).isTrue();
    }
}
