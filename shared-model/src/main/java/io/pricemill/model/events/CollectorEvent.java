package io.pricemill.model.events;

import java.time.Instant;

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

    /** Every page, and the run's last record, are with the broker. */
    @Stored("crawl-finished")
    record CrawlFinished(String shop, long run, Instant at) implements CollectorEvent {}

    /** The crawl will never finish, as when its collector died. */
    @Stored("crawl-abandoned")
    record CrawlAbandoned(String shop, long run, String reason) implements CollectorEvent {}
}
