package io.pricemill.collector.fetching;

import io.pricemill.kit.settings.CrawlHours;

/** The run may make no more requests. Whether that cuts it off depends on what it was asking for. */
public final class OutOfRequests extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String limit;

    private OutOfRequests(String limit, String whyAListIsCutOff) {
        // No stack trace: a large shop throws one for every deferred page.
        super(whyAListIsCutOff, null, false, false);
        this.limit = limit;
    }

    static OutOfRequests atCap(int cap) {
        return new OutOfRequests(
                "max-requests", "the cap of " + cap + " requests came before the list's end; raise crawl.max-requests");
    }

    static OutOfRequests outside(CrawlHours hours) {
        return new OutOfRequests("the crawl hours", "the crawl hours (" + hours + ") ended before the list did");
    }

    /** Completes "deferred by". */
    public String limit() {
        return limit;
    }
}
