package io.pricemill.model.events;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The life of a crawl. */
public sealed interface CollectorEvent extends Event, AboutRun {
    @Override
    default String stream() {
        return AboutRun.streamOf(shop());
    }

    @Stored("crawl-queued")
    record CrawlQueued(String shop, long run, String origin) implements CollectorEvent {}

    @Stored("crawl-started")
    record CrawlStarted(String shop, long run, String instance, Instant at) implements CollectorEvent {}

    /** Product pages that a crawl asked for. They count as read only once the run is released. */
    @Stored("pages-visited")
    record PagesVisited(String shop, long run, List<String> urls) implements CollectorEvent {}

    /**
     * Every page, and the run's last record, are with the broker.
     *
     * @param platform null if the crawl ended before one was found
     */
    @Stored("crawl-finished")
    record CrawlFinished(
            String shop, long run, String url, @Nullable String platform, Instant at) implements CollectorEvent {}

    /** The crawl will never finish, as when its collector died. */
    @Stored("crawl-abandoned")
    record CrawlAbandoned(String shop, long run, String reason) implements CollectorEvent {}

    /** The run was released, so later crawls may build on what it learned. */
    @Stored("crawl-remembered")
    record CrawlRemembered(String shop, long run) implements CollectorEvent {}
}
