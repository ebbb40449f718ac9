package io.pricemill.monitor.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.monitor.alerts.Alert;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private static final Duration SILENCE = Duration.ofSeconds(90);
    private static final Heartbeat MONITOR = new Heartbeat(Service.MONITOR, "one", List.of(), List.of());

    @Test
    void aServiceThatIsNotHeardIsAnIncident() {
        assertThat(titles(SILENCE, MONITOR)).containsExactly("No heartbeats from the matcher");
    }

    @Test
    void aMonitorThatHasJustWokenNeitherOpensNorClearsAnything() {
        assertThat(diagnose(SILENCE.minusSeconds(1), MONITOR))
                .noneMatch(each -> each.prefix().contains("matcher"));
        assertThat(diagnose(SILENCE.minusSeconds(1))).isEmpty();
    }

    @Test
    void totalSilenceIsOneIncidentNotFive() {
        assertThat(titles(SILENCE)).containsExactly("No heartbeats from any service");
    }

    @Test
    void aTroubleInAHeartbeatIsAnIncidentAtOnce() {
        var matcher = new Heartbeat(
                Service.MATCHER, "one", List.of(), List.of(new Heartbeat.Trouble("handling records", "1 parked")));

        assertThat(titles(Duration.ZERO, MONITOR, matcher)).containsExactly("The matcher has trouble handling records");
    }

    @Test
    void aMistakeInTheConfigurationIsOneIncidentHoweverManyProcessesSeeIt() {
        var mistake = List.of(new Heartbeat.Trouble("with the configuration file", "pricemill.yml:3:1: unknown key"));
        var matcher = new Heartbeat(Service.MATCHER, "one", List.of(), mistake);
        var monitor = new Heartbeat(Service.MONITOR, "one", List.of(), mistake);

        assertThat(titles(SILENCE, monitor, matcher))
                .containsExactly("Pricemill has trouble with the configuration file");
        // A restarted monitor has yet to hear whether the matcher still has it.
        assertThat(diagnose(Duration.ZERO, MONITOR))
                .noneMatch(each -> each.prefix().equals("configuration/"));
    }

    private static List<Diagnosis> diagnose(Duration listened, Heartbeat... alive) {
        return Diagnosis.of(List.of(Service.MATCHER, Service.MONITOR), List.of(alive), listened, SILENCE);
    }

    private static List<String> titles(Duration listened, Heartbeat... alive) {
        return diagnose(listened, alive).stream()
                .flatMap(each -> each.incidents().values().stream())
                .map(Alert::title)
                .toList();
    }
}
