package io.pricemill.platforms.links;

import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.markup.ProductPages;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.Optional;

/** The last resort: any shop whose category pages link to its products. */
public final class CategoryShop implements Platform {
    private static final int MAX_PROBES = 5;

    private final LinkRules rules = LinkRules.general();

    @Override
    public String name() {
        return "categories";
    }

    @Override
    public String source() {
        return "category pages, then product pages at one request each";
    }

    @Override
    public boolean detect(Crawl crawl) {
        return peek(crawl, crawl.shopUrl())
                .filter(home -> showsProducts(home) || aFirstCategoryShowsProducts(crawl, home))
                .isPresent();
    }

    @Override
    public void list(Crawl crawl) {
        CategoryWalk.list(crawl, name(), rules);
    }

    @Override
    public Reading read(Page page) {
        return ProductPages.read(page);
    }

    private boolean aFirstCategoryShowsProducts(Crawl crawl, ListPage home) {
        return Categories.on(home, rules).stream()
                .map(Category::address)
                .filter(address -> !address.equals(home.address()))
                .limit(MAX_PROBES)
                .anyMatch(address -> peek(crawl, address)
                        .filter(page -> showsProducts(page) || rules.isProductPage(page))
                        .isPresent());
    }

    private boolean showsProducts(ListPage page) {
        return !rules.products(page).isEmpty();
    }

    private static Optional<ListPage> peek(Crawl crawl, URI address) {
        return Probe.parse(
                crawl.peek(address),
                answer -> ListPage.of(WebAddress.parse(answer.url()).orElse(address), answer));
    }
}
