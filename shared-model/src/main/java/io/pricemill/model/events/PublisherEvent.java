package io.pricemill.model.events;

import io.pricemill.model.Coded;
import io.pricemill.model.images.OfferImage;
import io.pricemill.model.images.SkippedImage;
import io.pricemill.model.images.StoredImage;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Publications of the site. */
public sealed interface PublisherEvent extends Event {
    String SITE_STREAM = "site";
    String IMAGES_STREAM = "images";

    @Override
    default String stream() {
        return SITE_STREAM;
    }

    /**
     * The site needs building again.
     *
     * @param request the number of the monitor's request, or null if the catalogue changed
     */
    @Stored("publication-wanted")
    record PublicationWanted(@Nullable Long request) implements PublisherEvent {}

    /** The same prices would look different now. That is no reason to undo a rollback. */
    @Stored("refresh-wanted")
    record RefreshWanted(Novelty novelty) implements PublisherEvent {}

    /** What can change the site while its prices stay. */
    enum Novelty implements Coded {
        IMAGES,
        RATES
    }

    /** The image store's contents. */
    sealed interface OfImages extends PublisherEvent {
        @Override
        default String stream() {
            return IMAGES_STREAM;
        }
    }

    /** Asks a collector for these. One that has no answer by {@code answerBy} counts as lost. */
    @Stored("images-wanted")
    record ImagesWanted(String shop, List<String> urls, Instant answerBy) implements OfImages {}

    @Stored("images-stored")
    record ImagesStored(List<StoredImage> images) implements OfImages {}

    @Stored("images-skipped")
    record ImagesSkipped(List<SkippedImage> images, Instant at) implements OfImages {}

    @Stored("images-assigned")
    record ImagesAssigned(List<OfferImage> offers) implements OfImages {}

    /** The store lacks these, or is about to. They are not shown, and not forgotten. */
    @Stored("images-missed")
    record ImagesMissed(List<String> names) implements OfImages {}

    /** The store has these missed images after all. */
    @Stored("images-found")
    record ImagesFound(List<String> names) implements OfImages {}

    @Stored("images-pruned")
    record ImagesPruned(List<String> names) implements OfImages {}

    /** The site should go back to an earlier build. This replaces whatever was wanted before. */
    @Stored("rollback-wanted")
    record RollbackWanted(long request, String build) implements PublisherEvent {}

    /** An earlier build is live again. */
    @Stored("site-restored")
    record SiteRestored(String build, Coverage covers) implements PublisherEvent {}

    @Stored("site-published")
    record SitePublished(String build, Coverage covers) implements PublisherEvent {}

    /** The dead man's switch has been told that data up to this time is live. */
    @Stored("ping-sent")
    record PingSent(Instant dataAt) implements PublisherEvent {}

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
