package io.pricemill.acceptance.faults.checking;

import static java.util.stream.Collectors.toSet;

import io.pricemill.acceptance.faults.checking.Evidence.Logged;
import io.pricemill.acceptance.faults.checking.Evidence.Run;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks what became of each run. */
final class RunChecks {
    private static final String RELEASE = "run-released";
    private static final Set<String> VERDICTS = Set.of(RELEASE, "run-held", "run-failed");

    private RunChecks() {}

    static Stream<String> badRunsReleased(Evidence evidence) {
        return evidence.releasedRuns().flatMap(run -> objection(run, evidence.visitOf(run)).stream());
    }

    private static Optional<String> objection(Run released, Optional<Visit> visit) {
        if (visit.isEmpty()) {
            return Optional.of(released + " never visited its shop");
        }
        if (visit.get().bad()) {
            return Optional.of(released + " was planted");
        }
        boolean takenForComplete = "released".equals(released.outcome());
        return takenForComplete == visit.get().complete()
                ? Optional.empty()
                : Optional.of(released + (takenForComplete ? " was cut off" : " was complete"));
    }

    static Stream<String> soundRunsHeld(Evidence evidence) {
        return evidence.stored().runs().stream()
                .filter(Run::isHeld)
                .filter(run -> evidence.visitOf(run).filter(Visit::bad).isEmpty())
                .map(run -> run + " was sound");
    }

    static Stream<String> supersededRunsReleased(Evidence evidence) {
        Map<String, Long> newestJudged = new HashMap<>();
        List<String> found = new ArrayList<>();
        for (Logged event : evidence.stored().events()) {
            if (event.service().equals("validator") && VERDICTS.contains(event.type())) {
                long newest = newestJudged.merge(event.stream(), event.run(), Math::max);
                boolean superseded =
                        event.run() < newest || evidence.observed().superseded().contains(event.run());
                if (superseded && event.type().equals(RELEASE)) {
                    found.add("run %d of %s was released after a later run had taken its place"
                            .formatted(event.run(), event.stream()));
                }
            }
        }
        return found.stream();
    }

    /** A trial has one slot, just before its start. */
    static Stream<String> repeatedSlots(Evidence evidence) {
        List<String> scheduled = evidence.stored().scheduled();
        return scheduled.stream()
                .distinct()
                .filter(shop -> Collections.frequency(scheduled, shop) > 1)
                .map(shop -> "the schedule started " + shop + " more than once");
    }

    static Stream<String> unclosedRuns(Evidence evidence) {
        Set<Long> released = evidence.stored().events().stream()
                .filter(event -> event.type().equals(RELEASE))
                .map(Logged::run)
                .collect(toSet());
        return evidence.stored().runs().stream()
                .filter(run -> run.outcome() == null || run.isReleased() != released.contains(run.number()))
                .map(run -> run + (run.outcome() == null ? " is open" : " differs from the validator's verdict"));
    }
}
