package io.pricemill.platforms.magento;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.PagedList;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.JsonEntry;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The products of a shop or of one of its categories. Asking past the last page is an error, so it never does. */
final class ProductList implements PagedList {
    /** The search engine's default window. It caps the results, and in some versions their count as well. */
    static final int WINDOW = 10_000;

    private final ShopAddress shop;
    private final @Nullable Integer category;
    private final Set<String> seenInRun;
    private int pages;
    private int total;
    private boolean reachedLastPage;

    ProductList(ShopAddress shop, @Nullable Integer category, Set<String> seenInRun) {
        this.shop = shop;
        this.category = category;
        this.seenInRun = seenInRun;
    }

    int total() {
        return total;
    }

    boolean reachedLastPage() {
        return reachedLastPage;
    }

    @Override
    public List<JsonEntry> split(Document page) {
        ResultPage latest = ResultPage.of(page);
        pages = latest.pages();
        total = Math.max(total, latest.total());
        return latest.entries();
    }

    @Override
    public URI address(int page) {
        return Queries.products(shop, category, page);
    }

    @Override
    public boolean admit(List<JsonEntry> entries) {
        List<String> skus =
                entries.stream().map(JsonEntry::id).filter(Objects::nonNull).toList();
        boolean anyNew = seenInRun.addAll(skus);
        return anyNew || category == null;
    }

    @Override
    public boolean endsAt(int page, Reply.Answered answer) {
        reachedLastPage = pages > 0 && page >= pages;
        return reachedLastPage;
    }

    @Override
    public boolean yieldsAt(int page, Reply reply) {
        return total >= WINDOW && page == WINDOW / Queries.PAGE_SIZE + 1;
    }
}
