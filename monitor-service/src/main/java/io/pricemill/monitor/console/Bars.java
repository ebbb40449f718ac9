package io.pricemill.monitor.console;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.monitor.status.RunRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A shop's counts as a bar a run, oldest first, from zero, in a box that is 100 high.
 *
 * @param width of the box
 */
record Bars(List<Bar> bars, int highest, int width) {
    private static final int HEIGHT = 100;
    private static final int PITCH = 10;
    private static final int FEWEST_PLACES = 20;

    /** So that a run that found nothing is still seen. */
    private static final int LOWEST = 4;

    record Bar(int x, int y, int height, RunRow of) {}

    static Bars of(List<RunRow> newestFirst) {
        List<RunRow> finished = newestFirst.stream()
                .filter(run -> run.finishedAt() != null)
                .sorted(Comparator.comparingLong(RunRow::run))
                .toList();
        int highest = finished.stream().mapToInt(Bars::count).max().orElse(0);
        List<Bar> bars = new ArrayList<>();
        for (RunRow run : finished) {
            int height = Math.max(LOWEST, (int) Math.round((double) HEIGHT * count(run) / Math.max(highest, 1)));
            bars.add(new Bar(bars.size() * PITCH, HEIGHT - height, height, run));
        }
        return new Bars(bars, highest, Math.max(bars.size(), FEWEST_PLACES) * PITCH);
    }

    private static int count(RunRow run) {
        return requireNonNullElse(run.count(), 0);
    }
}
