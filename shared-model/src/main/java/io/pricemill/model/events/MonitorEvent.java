package io.pricemill.model.events;

import io.pricemill.model.Coded;
import io.pricemill.model.products.CorrectionKind;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.watches.PriceNews;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.WatchedOffer;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Requests to the other services, the record of each run, and alerts. */
public sealed interface MonitorEvent extends Event {

    /** An event in its shop's stream. */
    sealed interface OfRun extends MonitorEvent, AboutRun {
        @Override
        default String stream() {
            return AboutRun.streamOf(shop());
        }
    }

    /** An event about the run that a revision names. */
    sealed interface OfRevision extends OfRun {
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

    /** An event in the stream of pauses. */
    sealed interface OfPauses extends MonitorEvent {
        @Override
        default String stream() {
            return "pauses";
        }
    }

    /** An event in the site's stream. */
    sealed interface OfSite extends MonitorEvent {
        @Override
        default String stream() {
            return PublisherEvent.SITE_STREAM;
        }
    }

    /** An event in the stream of alerts. */
    sealed interface OfAlerts extends MonitorEvent {
        @Override
        default String stream() {
            return "alerts";
        }
    }

    /** An event in the stream of what price watches remember. */
    sealed interface OfWatches extends MonitorEvent {
        @Override
        default String stream() {
            return "watches";
        }
    }

    @Stored("crawl-requested")
    record CrawlRequested(String shop, long run, Cause cause, Instant at) implements OfRun {}

    @Stored("run-advanced")
    record RunAdvanced(String shop, long run, Stage stage, Instant at) implements OfRun {}

    /** A later event for the same run replaces this one, as when a held run is accepted. */
    @Stored("run-closed")
    record RunClosed(
            String shop,
            long run,
            Outcome outcome,
            Instant finishedAt,
            @Nullable Integer count,
            @Nullable Integer baseline,
            @Nullable String reason)
            implements OfRun {}

    /** The validator's evidence for holding a run. */
    @Stored("hold-explained")
    record HoldExplained(
            String shop,
            long run,
            List<HoldReason> reasons,
            RunReport report,
            @Nullable RunDifferences differences) implements OfRun {}

    @Stored("accept-requested")
    record AcceptRequested(String shop, long run) implements OfRun {}

    /** The operator has seen this held run, and agrees that it is damaged. */
    @Stored("run-dismissed")
    record RunDismissed(String shop, long run) implements OfRun {}

    @Stored("revision-requested")
    record RevisionRequested(Revision revision) implements OfRevision {}

    /** The validator's decision. */
    @Stored("revision-answered")
    record RevisionAnswered(Revision revision, Revision.Result result, String text) implements OfRevision {}

    /** The catalogue has followed. */
    @Stored("revision-applied")
    record RevisionApplied(Revision revision) implements OfRevision {}

    @Stored("shop-paused")
    record ShopPaused(String shop, Instant at) implements OfPauses {}

    @Stored("shop-resumed")
    record ShopResumed(String shop, Instant at) implements OfPauses {}

    /** Every service is to try its parked records now. */
    @Stored("retry-requested")
    record RetryRequested(Instant at) implements MonitorEvent {
        @Override
        public String stream() {
            return "parked";
        }
    }

    @Stored("publish-requested")
    record PublishRequested(long request) implements OfSite {}

    /** Numbered with the requests to publish. */
    @Stored("rollback-requested")
    record RollbackRequested(long request, String build) implements OfSite {}

    /**
     * The publisher's latest outcome.
     *
     * @param request the newest request that it answers
     * @param failure null if the build is live
     */
    @Stored("publication-noted")
    record PublicationNoted(
            String build, long request, @Nullable String failure) implements OfSite {}

    /**
     * A message for the operator.
     *
     * @param incident names a lasting condition, which raises no further alert until it is cleared
     * @param command what the operator may run, kept apart so that it is shown as code
     * @param channels where it is to go; null means Discord alone
     * @param prices null unless it is a price alert
     */
    @Stored("alert-raised")
    record AlertRaised(
            long alert,
            @Nullable String incident,
            String title,
            String text,
            @Nullable String command,
            Instant at,
            @Nullable List<Channel> channels,
            @Nullable PriceNews prices)
            implements OfAlerts {
        public AlertRaised(
                long alert,
                @Nullable String incident,
                String title,
                String text,
                @Nullable String command,
                Instant at) {
            this(alert, incident, title, text, command, at, null, null);
        }
    }

    /** What became of an alert on one channel, or on all if none is named. */
    @Stored("alert-settled")
    record AlertSettled(
            long alert, Delivery delivery, @Nullable Channel channel) implements OfAlerts {
        public AlertSettled(long alert, Delivery delivery) {
            this(alert, delivery, null);
        }
    }

    /** Opens an incident whose message is to follow, or gives an open one newer words. */
    @Stored("incident-noted")
    record IncidentNoted(
            String incident,
            String title,
            String text,
            @Nullable String command,
            Instant at) implements OfAlerts {}

    /** A message about these incidents was raised: their first, or a reminder. */
    @Stored("incidents-told")
    record IncidentsTold(List<String> incidents, Instant at) implements OfAlerts {}

    /** The incident is over. It is cleared with the message that says so. */
    @Stored("incident-ended")
    record IncidentEnded(String incident, Instant at) implements OfAlerts {}

    @Stored("incident-cleared")
    record IncidentCleared(String incident) implements OfAlerts {}

    /** Each survey replaces the earlier one of its watch in this shop. */
    @Stored("watches-surveyed")
    record WatchesSurveyed(String shop, List<Survey> surveys) implements OfWatches {}

    /** These offers have alerted for their targets. */
    @Stored("targets-reached")
    record TargetsReached(String shop, List<WatchedOffer> offers) implements OfWatches {}

    /** These offers rose above their targets, and may alert again. */
    @Stored("targets-left")
    record TargetsLeft(String shop, List<WatchedOffer> offers) implements OfWatches {}

    @Stored("watches-forgotten")
    record WatchesForgotten(List<String> watches) implements OfWatches {}

    @Stored("watch-added")
    record WatchAdded(PriceWatch watch) implements OfWatches {}

    @Stored("watch-removed")
    record WatchRemoved(String id) implements OfWatches {}

    /**
     * Asks the matcher for a merge or a split.
     *
     * @param offers two, or for a split perhaps one
     * @param seen the fingerprint of the products that the operator was shown, or null if any will do
     */
    @Stored("correction-requested")
    record CorrectionRequested(
            long request,
            CorrectionKind kind,
            List<OfferName> offers,
            @Nullable String seen,
            Instant at) implements MonitorEvent {
        @Override
        public String stream() {
            return "corrections";
        }
    }

    /** Why a crawl was requested. */
    enum Cause implements Coded {
        SCHEDULE,
        OPERATOR,
        /** The run before it was interrupted. */
        RETRY,
        /** The shop has gone too long without a released run. */
        HEAL
    }

    /** The steps of a run besides its verdict. */
    enum Stage implements Coded {
        STARTED,
        CRAWLED,
        /** Its release is in the catalogue. */
        APPLIED
    }

    /** How a run ended. */
    enum Outcome implements Coded {
        RELEASED,
        PARTIAL,
        HELD,
        FAILED,
        INTERRUPTED,
        /** It was released, and the operator took that back. */
        RETRACTED
    }

    /** A kind of service that takes alerts. */
    enum Channel implements Coded {
        DISCORD,
        NTFY,
        WEBHOOK
    }

    /** What became of an alert. */
    enum Delivery implements Coded {
        DELIVERED,
        /** The channel will never take this message. */
        REFUSED,
        /** No channel is configured. */
        LOGGED
    }
}
