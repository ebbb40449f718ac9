package io.pricemill.standalone.terminal;

import static java.util.stream.Collectors.joining;

import io.pricemill.monitor.runs.Run;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table of each shop's newest run. */
public final class Summary {
    private static final List<String> HEADER =
            List.of("SHOP", "RUN", "OUTCOME", "LISTINGS", "BASELINE", "TIME", "REASON");

    private Summary() {}

    public static String of(List<Run> runs) {
        List<List<String>> rows = Stream.concat(Stream.of(HEADER), runs.stream().map(Summary::cells))
                .toList();
        String layout = IntStream.range(0, HEADER.size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .mapToObj(width -> "%-" + width + "s")
                .collect(joining("  "));
        return rows.stream()
                .map(row -> layout.formatted(row.toArray()).stripTrailing())
                .collect(joining("\n"));
    }

    private static List<String> cells(Run run) {
        return List.of(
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
