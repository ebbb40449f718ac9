package io.pricemill.validator.timeline;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.events.LastRelease;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.HistoryChanges.Point;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.validator.release.KnownOffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A shop's offers as the runs so far imply them. */
public final class Timeline {
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private @Nullable LastRelease newest;

    /**
     * An offer in the catalogue.
     *
     * @param changedIn the last run that saw it otherwise than before
     * @param lastSeen null if the newest run saw it
     */
    record Entry(
            ListedOffer listed,
            long changedIn,
            boolean missing,
            @Nullable Instant lastSeen) {
        String id() {
            return listed.offer().id();
        }

        private KnownOffer known() {
            KnownOffer known = KnownOffer.of(listed, changedIn);
            return missing ? known.asMissing() : known;
        }

        private Point pointIn(Observation run) {
            Offer offer = listed.offer();
            Availability stock = missing ? Availability.MISSING : offer.availability();
            return new Point(id(), run.run(), run.at(), offer.price(), offer.listPrice(), offer.currency(), stock);
        }
    }

    Collection<Entry> entries() {
        return entries.values();
    }

    @Nullable
    Entry entry(String id) {
        return entries.get(id);
    }

    @Nullable
    LastRelease newest() {
        return newest;
    }

    /** The offers as a run that follows would be set against them. */
    public List<KnownOffer> known() {
        return entries.values().stream()
                .map(Entry::known)
                .sorted(Comparator.comparing(KnownOffer::id))
                .toList();
    }

    /** What a run that makes these changes has found, as changes to an empty catalogue. */
    public OfferChanges inFull(OfferChanges changes) {
        Map<String, ListedOffer> seen = new LinkedHashMap<>();
        entries.forEach((id, entry) -> seen.put(id, entry.listed()));
        changes.changed().forEach(listed -> seen.put(listed.offer().id(), listed));
        changes.removed().forEach(seen::remove);
        changes.notSeen().forEach(seen::remove);
        return new OfferChanges(List.copyOf(seen.values()), changes.missing(), changes.removed(), changes.notSeen());
    }

    /** Takes the next run, and returns the points that it adds to history. */
    public List<Point> take(Observation run) {
        List<Point> points = new ArrayList<>();
        List<Entry> unseen =
                entries.values().stream().filter(entry -> !run.saw(entry.id())).toList();
        unseen.forEach(entry -> miss(entry, run, points));
        run.offers().forEach((id, listed) -> {
            if (run.saw(id)) {
                see(listed, run, points);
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

    private void see(ListedOffer listed, Observation run, List<Point> points) {
        Entry before = entries.get(listed.offer().id());
        if (before != null && !before.missing() && before.listed().equals(listed)) {
            if (before.lastSeen() != null) {
                entries.put(before.id(), new Entry(listed, before.changedIn(), false, null));
            }
            return;
        }
        var now = new Entry(listed, run.run(), false, null);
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
        var now = new Entry(before.listed(), before.changedIn(), absent || before.missing(), lastSeen);
        entries.put(now.id(), now);
        if (absent) {
            points.add(now.pointIn(run));
        }
    }
}
