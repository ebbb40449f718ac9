package io.pricemill.platforms.sitemap;

import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The product pages that a shop's sitemaps name.
 *
 * @param modified the {@code lastmod} of the pages that have one
 * @param problems whatever keeps the list from being whole
 */
public record ListedPages(List<URI> pages, Map<URI, Instant> modified, List<String> problems) {
    public static final ListedPages NONE = new ListedPages(List.of(), Map.of(), List.of());

    public ListedPages only(Predicate<URI> wanted) {
        return new ListedPages(pages.stream().filter(wanted).toList(), modified, problems);
    }

    /** Whether the sitemaps are sound and name no product. */
    public boolean isEmpty() {
        return pages.isEmpty() && problems.isEmpty();
    }

    /** Visits the pages, and then throws {@link CutOff} unless the list is whole. */
    public void visit(Crawl crawl, String platform) {
        for (URI page : pages) {
            Instant lastmod = modified.get(page);
            if (lastmod != null) {
                crawl.lastModified(page, lastmod.toString());
            }
        }
        if (!pages.isEmpty()) {
            crawl.visit(platform, pages);
        }
        if (!problems.isEmpty()) {
            throw CutOff.forAll(problems);
        }
    }
}
