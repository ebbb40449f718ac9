package io.pricemill.platforms.shopify;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.PagedList;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.JsonList;
import java.net.URI;
import java.util.List;
import java.util.function.Supplier;

/** The list of a shop or of one of its collections. It states no currency, so its pages travel with a statement of it. */
final class ProductList implements PagedList {
    static final JsonList SHAPE = new JsonList("products", "variants");
    static final int PAGE_SIZE = 250;
    static final int CAP = 25_000;

    private final ShopAddress shop;
    private final String folder;
    private final SeenProducts seen;
    private final Supplier<ShopMeta> meta;
    private final Supplier<Boolean> enough;

    /**
     * Describes one list.
     *
     * @param folder a collection's path, or empty for the shop's own list
     * @param enough whether the rest of the list may be left
     */
    ProductList(ShopAddress shop, String folder, SeenProducts seen, Supplier<ShopMeta> meta, Supplier<Boolean> enough) {
        this.shop = shop;
        this.folder = folder;
        this.seen = seen;
        this.meta = meta;
        this.enough = enough;
    }

    static URI address(ShopAddress shop, String folder, int page) {
        return shop.inShop(folder + "/products.json?limit=" + PAGE_SIZE + "&page=" + page);
    }

    @Override
    public List<JsonEntry> split(Document page) {
        return SHAPE.split(page);
    }

    @Override
    public URI address(int page) {
        return address(shop, folder, page);
    }

    @Override
    public boolean admit(List<JsonEntry> entries) {
        boolean anyNew = seen.addPage(entries);
        return anyNew || folder.isEmpty();
    }

    @Override
    public List<Document> companions(List<JsonEntry> entries) {
        return meta.get().companions();
    }

    @Override
    public boolean endsAt(int page, Reply.Answered answer) {
        return enough.get();
    }

    @Override
    public boolean yieldsAt(int page, Reply reply) {
        return page == CAP / PAGE_SIZE + 1 || (!folder.isEmpty() && Probe.isAbsent(reply));
    }
}
