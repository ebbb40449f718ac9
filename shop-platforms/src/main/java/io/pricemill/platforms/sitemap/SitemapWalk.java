package io.pricemill.platforms.sitemap;

import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.Kept;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.Unreadable;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Collects a shop's pages from its sitemaps, and notes whatever keeps the collection from being whole. */
final class SitemapWalk {
    private static final int MAX_DEPTH = 4;
    private static final int MAX_SITEMAPS = 1000;
    private static final int MAX_PAGES = 250_000;
    // Each such failure has already cost a full round of retries.
    private static final int MAX_UNAVAILABLE = 3;

    private final Crawl crawl;
    private final Function<URI, Optional<URI>> productAddress;
    private final Queue<Pending> pending = new ArrayDeque<>();
    private final Set<URI> known = new HashSet<>();
    private final Set<URI> pages = new LinkedHashSet<>();
    private final Map<URI, Instant> modified = new HashMap<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private int unavailable;
    private boolean anyOwnPage;
    private @Nullable URI foreignExample;

    private record Pending(URI address, int depth) {}

    private SitemapWalk(Crawl crawl, Function<URI, Optional<URI>> productAddress) {
        this.crawl = crawl;
        this.productAddress = productAddress;
    }

    static ListedPages from(Crawl crawl, List<URI> roots, Function<URI, Optional<URI>> productAddress) {
        return new SitemapWalk(crawl, productAddress).walk(roots);
    }

    private ListedPages walk(List<URI> roots) {
        roots.forEach(root -> enqueue(root, 1));
        while (!pending.isEmpty() && unavailable < MAX_UNAVAILABLE) {
            read(pending.remove());
        }
        if (!anyOwnPage && foreignExample != null) {
            problems.add("the sitemaps list only other hosts, as in " + foreignExample + "; check the shop's url");
        }
        return new ListedPages(inShopFolder(), modified, List.copyOf(problems));
    }

    private void read(Pending next) {
        Reply reply = crawl.fetch(next.address());
        if (reply instanceof Reply.Failed failed) {
            problems.add("a sitemap failed: " + failed.problem());
            if (failed.failure() == Reply.Failure.UNAVAILABLE) {
                unavailable++;
            }
            return;
        }
        try {
            collect(Sitemap.parse(((Reply.Answered) reply).document()), next.depth());
        } catch (Unreadable broken) {
            problems.add("the sitemap " + next.address() + " failed: " + broken.problem());
        } catch (PastLimit refused) {
            problems.add("the sitemap " + next.address() + " failed: " + refused.problem());
            unavailable++;
        }
    }

    private void collect(Sitemap sitemap, int depth) {
        Set<String> ownHosts = Set.copyOf(List.of(host(crawl.shopUrl()), host(sitemap.servedFrom())));
        for (URI child : ProductSitemaps.among(sitemap.children())) {
            if (ownHosts.contains(host(child))) {
                enqueue(child, depth + 1);
            } else if (ProductSitemaps.isNamed(child)) {
                crawl.keep(Kept.address(child));
                problems.add("the product sitemap " + child + " is on another host, and was not read");
            } else {
                foreignExample = child;
            }
        }
        for (Sitemap.Entry entry : sitemap.pages()) {
            if (ownHosts.contains(host(entry.address()))) {
                anyOwnPage = true;
                productAddress.apply(entry.address()).ifPresent(page -> add(page, entry.modified()));
            } else {
                foreignExample = entry.address();
            }
        }
    }

    private void add(URI page, @Nullable Instant lastmod) {
        if (pages.size() == MAX_PAGES && !pages.contains(page)) {
            problems.add("the sitemaps list more than " + MAX_PAGES + " pages");
            pending.clear();
            return;
        }
        if (pages.add(page)) {
            crawl.keep(Kept.address(page));
        }
        if (lastmod != null) {
            modified.merge(page, lastmod, (one, other) -> one.isAfter(other) ? one : other);
        }
    }

    private void enqueue(URI address, int depth) {
        if (known.contains(address)) {
            return;
        }
        if (depth > MAX_DEPTH) {
            problems.add("the sitemaps are nested more than " + MAX_DEPTH + " deep");
        } else if (known.size() == MAX_SITEMAPS) {
            problems.add("the shop has more than " + MAX_SITEMAPS + " sitemaps");
        } else {
            known.add(address);
            pending.add(new Pending(address, depth));
        }
    }

    /** A path with no pages below it is a landing page, not the shop's folder, and narrows nothing. */
    private List<URI> inShopFolder() {
        String folder = ShopAddress.of(crawl.shopUrl()).path() + "/";
        List<URI> inside = pages.stream()
                .filter(page -> (page.getRawPath() + "/").startsWith(folder))
                .toList();
        boolean anyBelow = inside.stream().anyMatch(page -> page.getRawPath().length() > folder.length());
        return anyBelow ? inside : List.copyOf(pages);
    }

    private static String host(URI address) {
        String host = Objects.requireNonNullElse(address.getHost(), address.getRawAuthority());
        return host.toLowerCase(Locale.ROOT).replaceFirst("^www\\.", "");
    }
}
