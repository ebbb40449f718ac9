package io.pricemill.platforms;

import io.pricemill.model.pages.Page;

/** Knows where one kind of shop keeps its listings, and how to read them. Stateless and thread-safe. */
public interface Platform {
    /** The name used in the configuration and on every page. */
    String name();

    /**
     * Whether the shop runs on this platform. Asks with {@link Crawl#peek}, so that listing costs no second request.
     *
     * @throws CutOff if the shop cannot answer now, which is no evidence for another platform
     */
    boolean detect(Crawl crawl);

    /**
     * Walks the whole catalogue and hands over its pages. Returning means that the end was reached.
     *
     * @throws CutOff if it stopped for any other reason
     */
    void list(Crawl crawl);

    /** Reads a fetched page. Whatever is malformed is reported in the result, never thrown. */
    Reading read(Page page);
}
