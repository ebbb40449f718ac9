package io.pricemill.platforms;

import io.pricemill.model.pages.Page;
import java.net.URI;
import java.util.Collection;
import java.util.List;

/** One run's access to a shop. The collector supplies robots.txt, pacing, retries, redirects and limits. */
public interface Crawl {
    /** The shop's address as configured. It may have a path. */
    URI shopUrl();

    /** The sitemaps that the shop's robots.txt names. */
    List<URI> declaredSitemaps();

    /**
     * Asks the shop, with retries. A refusal or failure of this one address is a reply, not an exception.
     *
     * @throws CutOff when the whole run must stop, as at the request cap
     */
    Reply fetch(URI url);

    /**
     * Asks for something that only adds to a listing, such as its variations. After many failures in a row the rest of
     * these fail without being asked, and the run goes on.
     */
    default Reply fetchDetail(URI url) {
        return fetch(url);
    }

    /** Notes a page's {@code lastmod} before it is visited. One that has not moved may save the request. */
    default void lastModified(URI productPage, String lastmod) {}

    /**
     * Notes that the walk holds about so many more bytes of memory until the run ends.
     *
     * @throws CutOff if the crawls that run side by side have no more to share
     */
    default void keep(long bytes) {}

    /** Like {@link #fetch}, but keeps the reply for the next fetch of the same address. */
    Reply peek(URI url);

    /** Hands over a fetched list page. */
    void emit(Page page);

    /**
     * Fetches and hands over product pages: new and longest-unread ones first, and the rest deferred at the request
     * cap.
     *
     * @throws CutOff if the shop stops answering
     */
    void visit(String platform, Collection<URI> productPages);
}
