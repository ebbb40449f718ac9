package io.pricemill.validator.runs;

import io.pricemill.kit.events.Chunks;
import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.Revision;
import io.pricemill.model.events.ValidatorEvent.HistoryChunk;
import io.pricemill.model.events.ValidatorEvent.ReadingChunk;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import io.pricemill.model.offers.HistoryChanges;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.validator.gate.Gate;
import io.pricemill.validator.gate.PastRelease;
import io.pricemill.validator.timeline.Restatement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Appends a revision's events, in the caller's transaction. */
@Component
record Restatements(EventLog log, Released released, RunBuffer buffer) {
    /** With no reading, the run is retracted. */
    void append(Revision revision, @Nullable NewReading reading, Restatement change) {
        String shop = revision.shop();
        if (reading != null) {
            Verdicts.inChunks(reading.found()).forEach(some -> log.append(new ReadingChunk(revision, some)));
        }
        List<OfferChanges> offers = Verdicts.inChunks(change.offers());
        for (int index = 0; index < offers.size(); index++) {
            log.append(new ReleaseChunk(shop, revision.run(), index, offers.get(index)));
        }
        List<HistoryChanges> history = inChunks(change.history());
        for (int index = 0; index < history.size(); index++) {
            log.append(new HistoryChunk(revision, offers.size() + index, history.get(index)));
        }
        log.append(new RunRevised(
                revision,
                reading == null ? null : reading.report(),
                reading == null ? null : reading.acceptance(),
                released.baseline(shop).map(Released.Baseline::run).orElse(null),
                change.newest(),
                Gate.baselineAfter(releasesAfter(revision, reading)),
                offers.size(),
                history.size(),
                buffer.newestRequested(shop)));
    }

    private List<PastRelease> releasesAfter(Revision revision, @Nullable NewReading reading) {
        List<PastRelease> releases = new ArrayList<>(released.gate().releases(revision.shop()));
        releases.removeIf(release -> release.run() == revision.run());
        if (reading != null) {
            releases.add(
                    PastRelease.of(revision.run(), reading.report(), reading.acceptance() != null, reading.reasons()));
        }
        releases.sort(Comparator.comparingLong(PastRelease::run));
        return releases;
    }

    private static List<HistoryChanges> inChunks(HistoryChanges all) {
        List<HistoryChanges> chunks = new ArrayList<>();
        Chunks.of(all.dropped()).forEach(some -> chunks.add(new HistoryChanges(some, List.of(), List.of())));
        Chunks.of(all.added()).forEach(some -> chunks.add(new HistoryChanges(List.of(), some, List.of())));
        Chunks.of(all.unseen()).forEach(some -> chunks.add(new HistoryChanges(List.of(), List.of(), some)));
        return chunks;
    }
}
