package io.pricemill.benchmark.measuring;

import java.util.List;
import java.util.Locale;

/** What a command took, with its children and its database: time, processor time and peak memory. */
public record Cost(double seconds, double cpuSeconds, double mebibytes) {

    /** A process that cannot be read counts for nothing, and a peak of nothing would meet every target. */
    public Cost {
        if (mebibytes <= 0) {
            throw new IllegalArgumentException("No memory was measured. The benchmark needs /proc/PID/smaps_rollup.");
        }
    }

    public static Cost median(List<Cost> costs) {
        return new Cost(
                Median.of(costs, Cost::seconds), Median.of(costs, Cost::cpuSeconds), Median.of(costs, Cost::mebibytes));
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f s, %.1f s of CPU, %,.0f MiB", seconds, cpuSeconds, mebibytes);
    }
}
