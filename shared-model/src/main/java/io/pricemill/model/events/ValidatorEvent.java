package io.pricemill.model.events;

import io.pricemill.model.offers.OfferChanges;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Verdicts on runs, and what the released ones change. */
public sealed interface ValidatorEvent extends Event, AboutRun {
    @Override
    default String stream() {
        return AboutRun.streamOf(shop());
    }

    /** Part of a release. It takes effect only with the {@link RunReleased} that follows. */
    @Stored("release-chunk")
    record ReleaseChunk(String shop, long run, int index, OfferChanges changes) implements ValidatorEvent {}

    /**
     * Product pages for which the release that follows holds something else than just what they say, as when one could
     * not be read. "Unchanged" would mean nothing for them, so they are to be fetched whole.
     */
    @Stored("pages-unsettled")
    record PagesUnsettled(String shop, long run, List<String> pages) implements ValidatorEvent {}

    /**
     * A run passed the gate, or the operator accepted it.
     *
     * @param buildsOn the shop's previous released run
     * @param nextBaseline the count that the next run is measured against
     */
    @Stored("run-released")
    record RunReleased(
            String shop,
            long run,
            @Nullable Long buildsOn,
            int chunks,
            boolean accepted,
            int nextBaseline,
            RunReport report)
            implements ValidatorEvent {}

    /** A run broke a rule of the gate. An event from an older release has no {@code differences}. */
    @Stored("run-held")
    record RunHeld(
            String shop,
            long run,
            List<HoldReason> reasons,
            RunReport report,
            @Nullable RunDifferences differences) implements ValidatorEvent {
        public RunHeld(String shop, long run, List<HoldReason> reasons, RunReport report) {
            this(shop, run, reasons, report, null);
        }
    }

    /** There was nothing to judge: no listing could be read, or pages were lost on the way. */
    @Stored("run-failed")
    record RunFailed(String shop, long run, String reason, RunReport report) implements ValidatorEvent {}
}
