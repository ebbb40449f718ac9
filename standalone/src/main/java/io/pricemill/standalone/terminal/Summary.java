package io.pricemill.standalone.terminal;

import io.pricemill.monitor.runs.Run;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The table of each shop's newest run. */
public final class Summary {

    private Summary() {}

    public static String of(List<Run> runs) {
        TextTable table = TextTable.unwrapped().row("SHOP", "RUN", "OUTCOME", "LISTINGS", "BASELINE", "TIME", "REASON");
        runs.forEach(run -> add(run, table));
        return table.text("").stripTrailing();
    }

    private static void add(Run run, TextTable table) {
        table.row(
                run.shop(),
                Long.toString(run.number()),
                run.status(),
                Objects.toString(run.count(), "-"),
                Objects.toString(run.baseline(), "-"),
                time(run),
                Objects.toString(run.reason(), ""));
    }

    private static String time(Run run) {
        if (run.startedAt() == null || run.finishedAt() == null) {
            return "-";
        }
        Duration time = Duration.between(run.startedAt(), run.finishedAt());
        return time.toMinutes() == 0
                ? String.format(Locale.ROOT, "%.1fs", time.toMillis() / 1000.0)
                : String.format(Locale.ROOT, "%dm%02ds", time.toMinutes(), time.toSecondsPart());
    }
}
