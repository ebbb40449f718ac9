package io.pricemill.model.events;

import io.pricemill.model.Coded;
import java.time.Instant;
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

    /** An event in the site's stream. */
    sealed interface OfSite extends MonitorEvent {
        @Override
        default String stream() {
            return "site";
        }
    }

    /** An event in the stream of alerts. */
    sealed interface OfAlerts extends MonitorEvent {
        @Override
        default String stream() {
            return "alerts";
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

    @Stored("accept-requested")
    record AcceptRequested(String shop, long run) implements OfRun {}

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
     */
    @Stored("alert-raised")
    record AlertRaised(
            long alert,
            @Nullable String incident,
            String title,
            String text,
            @Nullable String command,
            Instant at) implements OfAlerts {}

    @Stored("alert-settled")
    record AlertSettled(long alert, Delivery delivery) implements OfAlerts {}

    @Stored("incident-cleared")
    record IncidentCleared(String incident) implements OfAlerts {}

    /** Why a crawl was requested. */
    enum Cause implements Coded {
        SCHEDULE,
        OPERATOR,
        /** The run before it was interrupted. */
        RETRY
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
        INTERRUPTED
    }

    /** What became of an alert. */
    enum Delivery implements Coded {
        DELIVERED,
        /** Discord will never take this message. */
        REFUSED,
        /** No webhook is configured. */
        LOGGED
    }
}
