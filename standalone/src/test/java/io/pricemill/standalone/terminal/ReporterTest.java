package io.pricemill.standalone.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.Heartbeat;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.site.Publications;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReporterTest {
    private static final Run CRAWLING = new Run(1, "alder", Instant.EPOCH, null, null, false, null, null, null, null);
    private static final Run RELEASED =
            new Run(1, "alder", Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, true, Outcome.RELEASED, 9, null, null);

    @Test
    void aTerminalShowsEachShopsProgressInPlace() {
        assertThat(report(true))
                .containsSubsequence(
                        "alder: crawling, pages: 1",
                        "\033[1A",
                        "alder: crawling, pages: 2",
                        "\033[1A",
                        "alder: run 1 released");
    }

    @Test
    void aPipeGetsOnePlainLineAStep() {
        assertThat(report(false).lines())
                .containsExactly("alder: run 1 requested", "alder: run 1 released, listings: 9");
    }

    private static String report(boolean interactive) {
        var err = new ByteArrayOutputStream();
        var terminal = new Terminal(OutputStream.nullOutputStream(), err, interactive);
        var reporter = new Reporter(terminal, List.of(), 0, new Publications.State(0, 0, null, null));
        reporter.runs(List.of(CRAWLING), run -> Optional.of(new Heartbeat.Progress("alder", 1, 3, 1)));
        reporter.runs(List.of(CRAWLING), run -> Optional.of(new Heartbeat.Progress("alder", 1, 4, 2)));
        reporter.runs(List.of(RELEASED), run -> Optional.empty());
        reporter.runs(List.of(RELEASED), run -> Optional.empty());
        return err.toString(UTF_8);
    }
}
