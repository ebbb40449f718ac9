package io.pricemill.collector.crawling;

import io.pricemill.collector.fetching.Fetcher;
import io.pricemill.collector.fetching.OutOfRequests;
import io.pricemill.collector.fetching.Validators;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.Reply;
import java.net.URI;
import java.time.Clock;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a platform is lent for one run. */
final class ShopCrawl implements Crawl, Visits.Source {
    private static final int MAX_DETAILS_MIB = 32;
    private static final int MAX_LISTS_MIB = 2048;
    private static final int MOST_PEEKED_BYTES = 4 << 20;
    // The bytes, and their text at up to two bytes a character.
    private static final int COPIES_OF_A_LIST_PAGE = 3;

    private final URI shopUrl;
    private final Fetcher fetcher;
    private final Clock clock;
    private final @Nullable String encoding;
    private final Consumer<Page> onPage;
    private final Visits visits;
    private final Lane details = new Lane("details", url -> cutOffAtLimit(() -> ask(url)));
    private final Map<URI, Reply> peeked = new HashMap<>();
    private final ListMemory.Share share;
    private long listPageBytes;
    private long detailBytes;
    private long emittedListBytes;
    private boolean emittedAny;
    private boolean answered;

    ShopCrawl(
            ShopSettings shop,
            Fetcher fetcher,
            ShopMemory memory,
            Clock clock,
            CrawlListener listener,
            ListMemory.Share share) {
        this.share = share;
        this.shopUrl = shop.entry();
        this.fetcher = fetcher;
        this.clock = clock;
        this.encoding = shop.encoding();
        this.onPage = listener::page;
        this.visits = new Visits(memory, shop.crawl().fullPass(), clock, this, this::emit, listener::fetched);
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
        return cutOffAtLimit(() -> {
            try {
                return fetcher.declaredSitemaps();
            } catch (InterruptedException e) {
                throw new Interrupted(e);
            }
        });
    }

    @Override
    public Reply fetch(URI url) {
        share.holdBesides(0);
        Reply reply = cutOffAtLimit(() -> ask(url));
        listPageBytes = sizeOf(reply);
        detailBytes = 0;
        return reply;
    }

    @Override
    public void keep(long bytes) {
        share.keep(bytes);
    }

    @Override
    public Reply fetchDetail(URI url) {
        share.holdBesides(COPIES_OF_A_LIST_PAGE * listPageBytes + detailBytes);
        Reply reply = details.fetch(url);
        detailBytes += sizeOf(reply);
        if (detailBytes > MAX_DETAILS_MIB << 20) {
            throw PastLimit.of("a list page", MAX_DETAILS_MIB, "MiB of details");
        }
        return reply;
    }

    @Override
    public void lastModified(URI productPage, String lastmod) {
        visits.noteLastmod(productPage, lastmod);
    }

    @Override
    public Reply peek(URI url) {
        Reply reply = cutOffAtLimit(() -> ask(url));
        peeked.put(url, reply);
        return reply;
    }

    @Override
    public void emit(Page page) {
        // Deferred pages follow one another without a request, which is where an interrupt is otherwise noticed.
        if (Thread.interrupted()) {
            throw new Interrupted(new InterruptedException());
        }
        emittedListBytes += page.kind() == Page.Kind.LIST ? page.size() : 0;
        if (emittedListBytes >> 20 > MAX_LISTS_MIB) {
            throw PastLimit.of("the run", MAX_LISTS_MIB, "MiB of list pages");
        }
        emittedAny = true;
        onPage.accept(page.at(clock.instant()));
    }

    @Override
    public void visit(String platform, Collection<URI> productPages) {
        visits.visit(platform, productPages);
    }

    @Override
    public Optional<Reply> fetchIfChanged(URI url, @Nullable Validators held) {
        Reply kept = peeked.remove(url);
        if (kept == null) {
            forgetLargePeeks();
        }
        try {
            Optional<Reply> reply = kept != null
                    ? Optional.of(kept)
                    : fetcher.fetchIfChanged(url, held).map(this::inOwnEncoding);
            answered |= reply.filter(ShopCrawl::isSilence).isEmpty();
            return reply;
        } catch (InterruptedException e) {
            throw new Interrupted(e);
        }
    }

    @Override
    public boolean forbids(URI url) {
        return fetcher.isKnownToForbid(url);
    }

    /** Asking again costs a request. Holding them while the shop takes its time would cost others their memory. */
    private void forgetLargePeeks() {
        while (peeked.values().stream().mapToLong(ShopCrawl::sizeOf).sum() > MOST_PEEKED_BYTES) {
            peeked.values().remove(Collections.max(peeked.values(), Comparator.comparingLong(ShopCrawl::sizeOf)));
        }
    }

    private static long sizeOf(Reply reply) {
        return reply instanceof Reply.Answered answer ? answer.document().body().length : 0;
    }

    private Reply inOwnEncoding(Reply reply) {
        return reply instanceof Reply.Answered answer
                ? new Reply.Answered(answer.document().inEncoding(encoding), answer.headers())
                : reply;
    }

    private Reply ask(URI url) {
        return fetchIfChanged(url, null).orElseThrow();
    }

    private static boolean isSilence(Reply reply) {
        return reply instanceof Reply.Failed failed && failed.failure() == Reply.Failure.UNAVAILABLE;
    }

    private static <T> T cutOffAtLimit(Supplier<T> request) {
        try {
            return request.get();
        } catch (OutOfRequests e) {
            throw new CutOff(Objects.requireNonNull(e.getMessage()));
        }
    }
}
