package io.pricemill.model.events;

import io.pricemill.model.Coded;
import org.jspecify.annotations.Nullable;

/** Publications of the site. */
public sealed interface PublisherEvent extends Event {
    @Override
    default String stream() {
        return "site";
    }

    /**
     * The site needs building again.
     *
     * @param request the number of the monitor's request, or null if the catalogue changed
     */
    @Stored("publication-wanted")
    record PublicationWanted(@Nullable Long request) implements PublisherEvent {}

    /** The site should go back to an earlier build. This replaces whatever was wanted before. */
    @Stored("rollback-wanted")
    record RollbackWanted(long request, String build) implements PublisherEvent {}

    /** An earlier build is live again. */
    @Stored("site-restored")
    record SiteRestored(String build, Coverage covers) implements PublisherEvent {}

    @Stored("site-published")
    record SitePublished(String build, Coverage covers) implements PublisherEvent {}

    @Stored("publication-failed")
    record PublicationFailed(String build, Coverage covers, Step step, String reason) implements PublisherEvent {}

    /** How many times a publication had been wanted when this one began, and the newest request among those. */
    record Coverage(long wanted, long request) {}

    /** Where a publication can fail. */
    enum Step implements Coded {
        DEPLOY,
        LIVE_CHECK
    }
}
