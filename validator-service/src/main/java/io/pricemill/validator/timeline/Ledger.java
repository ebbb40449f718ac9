package io.pricemill.validator.timeline;

import io.pricemill.model.events.RunReport;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.validator.release.RunNotes;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Adds up stored chunks, and so recovers what each release saw. */
public final class Ledger {
    private final Map<String, ListedOffer> offers = new LinkedHashMap<>();
    private Set<String> notSeen = new HashSet<>();
    private Set<String> absent = new HashSet<>();

    public void add(OfferChanges chunk) {
        chunk.changed().forEach(listed -> offers.put(listed.offer().id(), listed));
        chunk.removed().forEach(offers::remove);
        absent.addAll(chunk.missing());
        absent.addAll(chunk.removed());
        notSeen.addAll(chunk.notSeen());
    }

    /** Ends a release. The result shares this ledger's offers, so it holds only until the next chunk. */
    public Observation close(long run, RunReport report) {
        boolean readAll = report.cutOff() == null && !RunNotes.tellOfSkipping(report.notes());
        var observation = new Observation(run, report.finishedAt(), offers, notSeen, absent, readAll);
        closeRevision();
        return observation;
    }

    /** Ends a revision, which changes what the next release builds on and observes nothing. */
    public void closeRevision() {
        notSeen = new HashSet<>();
        absent = new HashSet<>();
    }
}
