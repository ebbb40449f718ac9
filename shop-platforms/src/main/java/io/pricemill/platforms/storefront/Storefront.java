package io.pricemill.platforms.storefront;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Format;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.links.CategoryWalk;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.sitemap.ListedPages;
import io.pricemill.platforms.sitemap.Sitemaps;
import java.util.Optional;

/**
 * A platform that lists its product pages in a sitemap and embeds its own state in them. A page without that state is
 * left to the common page reader.
 */
public abstract class Storefront implements Platform {
    private final String name;
    private final Signs signs;
    private final Sitemaps sitemaps;
    private final String otherPages;

    /**
     * Describes the platform.
     *
     * @param signs what every one of its pages holds
     * @param otherPages a CSS selector that matches only on pages that are no product's, whatever prices they show
     */
    protected Storefront(String name, Signs signs, Sitemaps sitemaps, String otherPages) {
        this.name = name;
        this.signs = signs;
        this.sitemaps = sitemaps;
        this.otherPages = otherPages;
    }

    /** The listing in the page's embedded state, or nothing if it has none. Throws {@link Unreadable} if it is broken. */
    protected abstract Optional<Listing> fromState(ProductPage page);

    /** Which of the sitemap's pages to visit. */
    protected ListedPages products(ListedPages listed) {
        return listed;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String source() {
        return "the sitemap or else the category pages, then product pages at one request each";
    }

    @Override
    public final boolean detect(Crawl crawl) {
        return signs.onHomePage(crawl);
    }

    @Override
    public final void list(Crawl crawl) {
        ListedPages listed = sitemaps.find(crawl).map(this::products).orElse(ListedPages.NONE);
        if (listed.isEmpty()) {
            CategoryWalk.list(crawl, name);
        } else {
            listed.visit(crawl, name);
        }
    }

    @Override
    public Optional<Page.Kind> recognise(Document saved) {
        return !Format.of(saved).isJson() && signs.in(saved) ? Optional.of(Page.Kind.PRODUCT) : Optional.empty();
    }

    @Override
    public Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        ProductPage product = new ProductPage(page, document);
        try {
            return fromState(product)
                    .map(Reading::of)
                    .orElseGet(() -> product.has(otherPages) ? Reading.NOTHING : product.commonReading());
        } catch (Unreadable broken) {
            // The common reader would give the same offers other ids.
            return Reading.broken(product.path(), broken.problem());
        }
    }
}
