package io.pricemill.model.events;

import io.pricemill.model.offers.HistoryChanges;
import io.pricemill.model.offers.OfferChanges;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Verdicts on runs, and what the released ones change. */
public sealed interface ValidatorEvent extends Event, AboutRun {
    @Override
    default String stream() {
        return AboutRun.streamOf(shop());
    }

    /** Part of a release or a revision. It takes effect only with the {@link RunReleased} or {@link RunRevised} that follows. */
    @Stored("release-chunk")
    record ReleaseChunk(String shop, long run, int index, OfferChanges changes) implements ValidatorEvent {}

    /**
     * Product pages for which the release that follows holds something else than just what they say, as when one could
     * not be read. "Unchanged" would mean nothing for them, so they are to be fetched whole.
     */
    @Stored("pages-unsettled")
    record PagesUnsettled(String shop, long run, List<String> pages) implements ValidatorEvent {}

    /**
     * A run passed the gate, or was accepted.
     *
     * @param buildsOn the shop's previous released run
     * @param nextBaseline the count that the next run is measured against
     * @param acceptance null unless it was accepted, and in an event from an older release
     */
    @Stored("run-released")
    record RunReleased(
            String shop,
            long run,
            @Nullable Long buildsOn,
            int chunks,
            boolean accepted,
            int nextBaseline,
            RunReport report,
            @Nullable Acceptance acceptance)
            implements ValidatorEvent {
        public RunReleased(
                String shop,
                long run,
                @Nullable Long buildsOn,
                int chunks,
                boolean accepted,
                int nextBaseline,
                RunReport report) {
            this(shop, run, buildsOn, chunks, accepted, nextBaseline, report, null);
        }
    }

    /**
     * A run broke a rule of the gate. An event from an older release has no {@code differences} or {@code streak}.
     *
     * @param streak the agreeing runs that end with it; null if it is empty or cut off
     */
    @Stored("run-held")
    record RunHeld(
            String shop,
            long run,
            List<HoldReason> reasons,
            RunReport report,
            @Nullable RunDifferences differences,
            @Nullable Streak streak)
            implements ValidatorEvent {
        public RunHeld(
                String shop,
                long run,
                List<HoldReason> reasons,
                RunReport report,
                @Nullable RunDifferences differences) {
            this(shop, run, reasons, report, differences, null);
        }

        public RunHeld(String shop, long run, List<HoldReason> reasons, RunReport report) {
            this(shop, run, reasons, report, null);
        }
    }

    /** The operator called a held run damaged. Until the shop's next release, none is accepted without them. */
    @Stored("hold-dismissed")
    record HoldDismissed(String shop, long run) implements ValidatorEvent {}

    /** There was nothing to judge: no listing could be read, or pages were lost on the way. */
    @Stored("run-failed")
    record RunFailed(String shop, long run, String reason, RunReport report) implements ValidatorEvent {}

    /** An event about the run that a revision names. */
    sealed interface OfRevision extends ValidatorEvent {
        Revision revision();

        @Override
        default String shop() {
            return revision().shop();
        }

        @Override
        default long run() {
            return revision().run();
        }
    }

    /** The request waits for its turn, outside the listener. */
    @Stored("revision-queued")
    record RevisionQueued(Revision revision) implements OfRevision {}

    /** Part of a run's new reading. It holds every offer that the run saw, and so builds on no release. */
    @Stored("reading-chunk")
    record ReadingChunk(Revision revision, OfferChanges offers) implements OfRevision {}

    /** Part of a revision, numbered after its {@link ReleaseChunk}s. */
    @Stored("history-chunk")
    record HistoryChunk(Revision revision, int index, HistoryChanges changes) implements OfRevision {}

    /**
     * A run was retracted, or its new reading took its place among the shop's releases.
     *
     * @param report of the new reading; null for a retraction
     * @param acceptance null unless the new reading is released against the gate
     * @param buildsOn the shop's newest released run until now
     * @param newest the same from now on; null if none is left
     * @param nextBaseline the count that the next run is measured against; null if no release is left
     * @param newestRequested the shop's newest crawl, up to which pages may have been skipped on this run's strength
     */
    @Stored("run-revised")
    record RunRevised(
            Revision revision,
            @Nullable RunReport report,
            @Nullable Acceptance acceptance,
            @Nullable Long buildsOn,
            @Nullable LastRelease newest,
            @Nullable Integer nextBaseline,
            int chunks,
            int historyChunks,
            long newestRequested)
            implements OfRevision {}

    /** The last word on a request, after whatever it changed. */
    @Stored("revision-decided")
    record RevisionDecided(Revision revision, Revision.Result result, String text) implements OfRevision {}
}
