package io.pricemill.benchmark.measuring;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Samples a command twice a second until it ends. Processor time misses what is spent after the last sample. */
public final class Meter {
    private static final long SAMPLE_MILLIS = 500;

    private final Map<ProcessHandle, Double> cpuSecondsByRoot = new HashMap<>();
    private long peakKibibytes;

    private Meter() {}

    /** PostgreSQL leaves the command's process tree, so it is found through its folder, if one is running there. */
    public static Cost untilItEnds(ProcessHandle command, Instant began, Path databaseFolder) {
        var meter = new Meter();
        CompletableFuture<Instant> ended = command.onExit().thenApply(process -> Instant.now());
        while (!ended.isDone()) {
            List<ProcessHandle> roots = new ArrayList<>(List.of(command));
            Linux.postgresIn(databaseFolder).ifPresent(roots::add);
            meter.sample(roots);
            ended.copy().completeOnTimeout(began, SAMPLE_MILLIS, MILLISECONDS).join();
        }
        double cpuSeconds = meter.cpuSecondsByRoot.values().stream().reduce(0.0, Double::sum);
        return new Cost(Seconds.between(began, ended.join()), cpuSeconds, meter.peakKibibytes / 1024.0);
    }

    private void sample(List<ProcessHandle> roots) {
        Set<ProcessHandle> all = new HashSet<>();
        for (ProcessHandle root : roots) {
            List<ProcessHandle> tree =
                    Stream.concat(Stream.of(root), root.descendants()).toList();
            cpuSecondsByRoot.merge(
                    root, tree.stream().mapToDouble(Linux::cpuSeconds).sum(), Math::max);
            all.addAll(tree);
        }
        peakKibibytes =
                Math.max(peakKibibytes, all.stream().mapToLong(Linux::kibibytes).sum());
    }
}
