package io.pricemill.collector.crawling;

import io.pricemill.collector.fetching.Fetcher;
import io.pricemill.collector.fetching.OutOfRequests;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import java.net.URI;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a platform is lent for one run. */
final class ShopCrawl implements Crawl {
    private final URI shopUrl;
    private final Fetcher fetcher;
    private final Consumer<Page> onPage;
    private final Visits visits;
    private final Map<URI, Reply> peeked = new HashMap<>();
    private boolean emittedAny;
    private boolean answered;

    ShopCrawl(URI shopUrl, Fetcher fetcher, Map<String, Long> lastVisitedInRun, Consumer<Page> onPage) {
        this.shopUrl = shopUrl;
        this.fetcher = fetcher;
        this.onPage = onPage;
        this.visits = new Visits(lastVisitedInRun, this::ask, this::emit);
    }

    /** Whether the shop was up: it answered something besides robots.txt, if only with a 404. */
    boolean wasAnswered() {
        return answered;
    }

    boolean emittedAny() {
        return emittedAny;
    }

    @Override
    public URI shopUrl() {
        return shopUrl;
    }

    @Override
    public List<URI> declaredSitemaps() {
        return cutOffAtCap(() -> {
            try {
                return fetcher.declaredSitemaps();
            } catch (InterruptedException e) {
                throw new Interrupted(e);
            }
        });
    }

    @Override
    public Reply fetch(URI url) {
        return cutOffAtCap(() -> ask(url));
    }

    @Override
    public Reply peek(URI url) {
        Reply reply = fetch(url);
        peeked.put(url, reply);
        return reply;
    }

    @Override
    public void emit(Page page) {
        // Deferred pages follow one another without a request, which is where an interrupt is otherwise noticed.
        if (Thread.interrupted()) {
            throw new Interrupted(new InterruptedException());
        }
        emittedAny = true;
        onPage.accept(page);
    }

    @Override
    public void visit(String platform, Collection<URI> productPages) {
        visits.visit(platform, productPages);
    }

    private Reply ask(URI url) {
        Reply kept = peeked.remove(url);
        try {
            Reply reply = kept != null ? kept : fetcher.fetch(url);
            answered |= !(reply instanceof Reply.Failed failed) || failed.failure() != Reply.Failure.UNAVAILABLE;
            return reply;
        } catch (InterruptedException e) {
            throw new Interrupted(e);
        }
    }

    private static <T> T cutOffAtCap(Supplier<T> request) {
        try {
            return request.get();
        } catch (OutOfRequests e) {
            throw new CutOff(
                    "the cap of " + e.cap() + " requests came before the list's end; raise crawl.max-requests");
        }
    }
}
