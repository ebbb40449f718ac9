package io.pricemill.monitor.watch;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.monitor.alerts.Alert;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiagnosisTest {
    private static final Duration SILENCE = Duration.ofSeconds(90);
    private static final Heartbeat MONITOR = new Heartbeat(Service.MONITOR, "one", List.of(), List.of());
    private static final Heartbeat STOPPED = new Heartbeat(
            Service.MATCHER, "one", List.of(), List.of(new Heartbeat.Trouble("sending events", "timed out")));
    private static final Instant START = Instant.parse("2026-07-25T05:00:00Z");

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
    void troublesThatAnOutageLeftBehindAreIncidentsOnlyIfTheyLast() {
        Attention steady = looking(Attention.from(START), 60, false);
        Attention databaseIsBack = steady.look(steady.lastLook().plusSeconds(40), false);
        Attention brokerIsBack = looking(looking(steady, 40, true), 1, false);

        for (Attention back : List.of(databaseIsBack, brokerIsBack)) {
            assertThat(incidents(looking(back, 29, false))).isEmpty();
            assertThat(incidents(looking(back, 30, false))).containsExactly("service/matcher/trouble/sending events");
            // Its silence is over, and a trouble from before stays open.
            assertThat(diagnose(back, MONITOR, STOPPED))
                    .extracting(Diagnosis::prefix)
                    .contains("service/matcher/silent")
                    .doesNotContain("service/matcher/");
        }
    }

    @Test
    void theFirstHeartbeatsAfterAStartAreBelievedAtOnce() {
        Attention starting = looking(Attention.from(START), 4, true);

        assertThat(incidents(looking(starting, 1, false))).hasSize(1);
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
        return diagnose(new Attention(START, START.plus(listened), false, false), alive);
    }

    private static List<Diagnosis> diagnose(Attention attention, Heartbeat... alive) {
        return Diagnosis.of(List.of(Service.MATCHER, Service.MONITOR), List.of(alive), attention, SILENCE);
    }

    private static Attention looking(Attention attention, int seconds, boolean hearsNothing) {
        for (int second = 0; second < seconds; second++) {
            attention = attention.look(attention.lastLook().plusSeconds(1), hearsNothing);
        }
        return attention;
    }

    private static List<String> incidents(Attention attention) {
        return diagnose(attention, MONITOR, STOPPED).stream()
                .flatMap(each -> each.incidents().keySet().stream())
                .toList();
    }

    private static List<String> titles(Duration listened, Heartbeat... alive) {
        return diagnose(listened, alive).stream()
                .flatMap(each -> each.incidents().values().stream())
                .map(Alert::title)
                .toList();
    }
}
