package io.pricemill.kit.settings;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Collects mistakes, so that the operator can mend them all in one go. */
final class Problems {
    private static final int MOST_SHOWN = 100;

    private record Problem(Place place, String message) {}

    private final Path file;
    // A mistake under an anchor is met again at each alias, and reported once, under the first path.
    private final Map<Problem, String> paths = new LinkedHashMap<>();

    Problems(Path file) {
        this.file = file;
    }

    void add(Place place, String path, String message) {
        paths.putIfAbsent(new Problem(place, message), path);
    }

    void refuseIfAny() {
        if (paths.isEmpty()) {
            return;
        }
        String shown = paths.keySet().stream()
                .sorted(Comparator.comparing(
                        Problem::place, Comparator.comparingInt(Place::line).thenComparingInt(Place::column)))
                .limit(MOST_SHOWN)
                .map(this::describe)
                .collect(Collectors.joining("\n"));
        int more = paths.size() - MOST_SHOWN;
        throw new SettingsException(more > 0 ? shown + "\nThere are " + more + " more mistakes." : shown);
    }

    /** Without their places, for values that are not from a file. */
    List<String> messages() {
        return paths.keySet().stream().map(this::withPath).toList();
    }

    private String describe(Problem problem) {
        return problem.place().report(file, withPath(problem));
    }

    private String withPath(Problem problem) {
        String path = paths.getOrDefault(problem, "");
        return path.isEmpty() ? problem.message() : path + ": " + problem.message();
    }
}
