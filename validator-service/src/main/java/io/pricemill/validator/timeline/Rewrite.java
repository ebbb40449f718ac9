package io.pricemill.validator.timeline;

import io.pricemill.model.offers.HistoryChanges.Point;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows a shop's released runs twice over, with one run as it stands and as revised, and keeps what differs. */
public final class Rewrite {
    private final long run;
    private final @Nullable Observation newReading;
    private final Timeline present = new Timeline();
    private @Nullable Timeline revised;
    private final Set<Point> dropped = new LinkedHashSet<>();
    private final Set<Point> added = new LinkedHashSet<>();

    /** With no new reading, the run is retracted. */
    public Rewrite(long run, @Nullable Observation newReading) {
        this.run = run;
        this.newReading = newReading;
    }

    /** Takes each run that stands released, oldest first. */
    public void take(Observation released) {
        if (released.run() < run) {
            present.take(released);
            return;
        }
        Timeline other = fork();
        if (released.run() > run) {
            added.addAll(other.take(released));
        }
        for (Point point : present.take(released)) {
            if (!added.remove(point)) {
                dropped.add(point);
            }
        }
    }

    public Restatement result() {
        Timeline other = fork();
        return Restatement.between(present, other, List.copyOf(dropped), List.copyOf(added));
    }

    private Timeline fork() {
        if (revised == null) {
            revised = present.copy();
            if (newReading != null) {
                added.addAll(revised.take(newReading));
            }
        }
        return revised;
    }
}
