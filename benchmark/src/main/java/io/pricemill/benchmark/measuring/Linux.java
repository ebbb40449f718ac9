package io.pricemill.benchmark.measuring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What Linux says of a process. One that has just ended counts for nothing. */
final class Linux {
    private static final double TICKS_A_SECOND = 100;
    // Of utime, stime, cutime and cstime, counted from the field after the name.
    private static final int FIRST_TIME_FIELD = 11;
    private static final int TIME_FIELDS = 4;

    private Linux() {}

    /** Proportional set size, so that the memory that PostgreSQL's processes share is counted once. */
    static long kibibytes(ProcessHandle process) {
        return lines(fileOf(process, "smaps_rollup")).stream()
                .filter(line -> line.startsWith("Pss:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    /** Its own, and that of its children that have ended. */
    static double cpuSeconds(ProcessHandle process) {
        long ticks = lines(fileOf(process, "stat")).stream()
                .flatMap(line ->
                        Arrays.stream(line.substring(line.lastIndexOf(") ") + 2).split(" ")))
                .skip(FIRST_TIME_FIELD)
                .limit(TIME_FIELDS)
                .mapToLong(Long::parseLong)
                .sum();
        return ticks / TICKS_A_SECOND;
    }

    static Optional<ProcessHandle> postgresIn(Path folder) {
        return lines(folder.resolve("data/postmaster.pid")).stream()
                .findFirst()
                .map(Long::parseLong)
                .flatMap(ProcessHandle::of);
    }

    private static Path fileOf(ProcessHandle process, String name) {
        return Path.of("/proc", Long.toString(process.pid()), name);
    }

    private static List<String> lines(Path file) {
        try {
            return Files.readAllLines(file);
        } catch (IOException gone) {
            return List.of();
        }
    }
}
