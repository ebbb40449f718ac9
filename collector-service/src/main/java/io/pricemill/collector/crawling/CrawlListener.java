package io.pricemill.collector.crawling;

import io.pricemill.collector.fetching.WaitListener;
import io.pricemill.model.pages.Page;

/** Hears a run as it goes, on the run's own thread. An exception thrown here ends the run and reaches its caller. */
public interface CrawlListener extends WaitListener {
    void page(Page page);

    /** A product page that was just handed over can be asked about later, by this version. */
    default void fetched(String productPage, PageVersion version) {}

    /** One request has ended with this status, or with 0 if no whole answer came. */
    void requested(int status);
}
