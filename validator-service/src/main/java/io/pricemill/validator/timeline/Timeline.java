package io.pricemill.validator.timeline;

import io.pricemill.model.events.LastRelease;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import io.pricemill.model.offers.HistoryChanges.Point;
/** A shop's offers as the runs so far imply them. */
public final class Timeline {
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private @Nullable LastRelease newest;

    /**
     * An offer in the catalogue.
     *
     * @param lastSeen null if the newest run saw it
     */
    public record Entry(
            ListedOffer listed, boolean missing, @Nullable Instant lastSeen) {
        public String id() {
            return listed.offer().id();
        }

        private Point pointIn(Observation run) {
            Offer offer = listed.offer();
            Availability stock = missing ? Availability.MISSING : offer.availability();
            return new Point(id(), run.run(), run.at(), offer.price(), offer.listPrice(), offer.currency(), stock);
        }
    }

    public Collection<Entry> entries() {
        return entries.values();
    }

    public @Nullable Entry entry(String id) {
        return entries.get(id);
    }

    public @Nullable LastRelease newest() {
        return newest;
    }

    /** Takes the next run, and returns the points that it adds to history. */
    public List<Point> take(Observation run) {
        List<Point> points = new ArrayList<>();
        List<Entry> unseen =
                entries.values().stream().filter(entry -> !run.saw(entry.id())).toList();
        unseen.forEach(entry -> miss(entry, run, points));
        run.offers().forEach((id, listed) -> {
            if (run.saw(id)) {
                see(new Entry(listed, false, null), run, points);
            }
        });
        newest = new LastRelease(run.run(), run.at());
        return points;
    }

    Timeline copy() {
        var copy = new Timeline();
        copy.entries.putAll(entries);
        copy.newest = newest;
        return copy;
    }

    private void see(Entry now, Observation run, List<Point> points) {
        Entry before = entries.get(now.id());
        if (now.equals(before)) {
            return;
        }
        entries.put(now.id(), now);
        if (before == null || !before.pointIn(run).equals(now.pointIn(run))) {
            points.add(now.pointIn(run));
        }
    }

    private void miss(Entry before, Observation run, List<Point> points) {
        boolean absent = run.foundAbsent(before.id());
        if (absent && before.missing()) {
            entries.remove(before.id());
            return;
        }
        Instant lastSeen =
                requireNonNullElse(before.lastSeen(), requireNonNull(newest).seenAt());
        var now = new Entry(before.listed(), absent || before.missing(), lastSeen);
        entries.put(now.id(), now);
        if (absent) {
            points.add(now.pointIn(run));
        }
    }
}
