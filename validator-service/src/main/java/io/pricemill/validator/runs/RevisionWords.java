package io.pricemill.validator.runs;

import static java.util.stream.Collectors.joining;

import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.LastRelease;
import io.pricemill.model.events.Revision;
import io.pricemill.model.pages.PageState;
import io.pricemill.validator.timeline.Restatement;
import java.util.ArrayList;
import java.util.List;

/** Tells the operator what came of a request. */
final class RevisionWords {
    private RevisionWords() {}

    static String refused(Revision revision, String why) {
        String verb = revision.kind() == Revision.Kind.RETRACT ? "retracted" : "read again";
        return "run %d cannot be %s: %s. Nothing changed."
                .formatted(revision.run(), verb, why.replaceFirst("\\.$", ""));
    }

    static String retracted(Revision revision, Restatement change) {
        String later = later(revision, change, "If they were wrong too, retract them.");
        return "run %d is retracted.\n%s%s".formatted(revision.run(), effects(change), later);
    }

    static String held(Revision revision, NewReading reading) {
        return "run %d was read again, and the gate holds the new reading: %s. No offer or price changed.%s"
                .formatted(
                        revision.run(),
                        reading.reasons().stream().map(HoldReason::text).collect(joining("; ")),
                        remarks(reading));
    }

    static String released(Revision revision, NewReading reading) {
        String how = reading.reasons().isEmpty() ? "released" : "accepted";
        return "run %d was read again and %s, listings: %d.%s"
                .formatted(revision.run(), how, reading.report().count(), remarks(reading));
    }

    static String replaced(Revision revision, NewReading reading, Restatement change) {
        String later = later(revision, change, "If they were misread too, reread them, oldest first.");
        return released(revision, reading) + "\n" + effects(change) + later;
    }

    private static String later(Revision revision, Restatement change, String advice) {
        LastRelease newest = change.newest();
        return newest == null || newest.run() <= revision.run()
                ? ""
                : "\nLater runs, up to run %d, keep what they saw. %s".formatted(newest.run(), advice);
    }

    private static String effects(Restatement change) {
        return "Points of history dropped: %d, added: %d. Offers changed or back: %d, removed: %d."
                .formatted(
                        change.history().dropped().size(),
                        change.history().added().size(),
                        change.offers().changed().size(),
                        change.offers().removed().size());
    }

    private static String remarks(NewReading reading) {
        List<String> remarks = new ArrayList<>(reading.report().notes());
        String cutOff = reading.report().cutOff();
        if (cutOff != null) {
            remarks.add("the run is partial, since only a new crawl gets the pages after it was cut off: " + cutOff);
        }
        long unchanged = reading.pages().stream()
                .filter(page -> page.state() == PageState.UNCHANGED)
                .count();
        if (unchanged > 0) {
            remarks.add("unchanged pages, which have no body and keep what earlier runs read: " + unchanged);
        }
        return remarks.stream().map(remark -> "\nNote: " + remark).collect(joining());
    }
}
