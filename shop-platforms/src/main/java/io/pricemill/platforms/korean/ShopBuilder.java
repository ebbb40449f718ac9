package io.pricemill.platforms.korean;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.links.CategoryWalk;
import io.pricemill.platforms.markup.ProductPages;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import io.pricemill.platforms.sitemap.Sitemaps;
import java.util.List;
import java.util.Optional;

/**
 * A hosted shop builder. A crawl hands over product pages only: a card has its product's id and not those of the
 * options, so cards are read from saved list pages alone.
 */
public abstract class ShopBuilder implements Platform {
    private final Addresses addresses;
    private final Signs shopSigns;
    private final Signs productSigns;

    protected ShopBuilder(Addresses addresses, Signs shopSigns, Signs productSigns) {
        this.addresses = addresses;
        this.shopSigns = shopSigns;
        this.productSigns = productSigns;
    }

    /** The product's own id, if the page states it the builder's way. */
    protected abstract Optional<String> productId(ShopPage page);

    /** Throws {@link Unreadable} if the product is malformed. */
    protected abstract Listing listing(String id, ShopPage page);

    @Override
    public final String source() {
        return "the sitemap or category pages, then product pages at one request each";
    }

    @Override
    public final boolean detect(Crawl crawl) {
        return shopSigns.onHomePage(crawl);
    }

    @Override
    public final void list(Crawl crawl) {
        BuilderLinks links = new BuilderLinks(addresses);
        if (!new Sitemaps(List.of(), links::product).list(crawl, name())) {
            CategoryWalk.list(crawl, name(), links);
        }
    }

    @Override
    public final Optional<Page.Kind> recognise(Document saved) {
        // Lists carry a product's script variables too, empty, so only reading tells the two apart.
        return shopSigns.in(saved) || productSigns.in(saved) ? Optional.of(Page.Kind.LIST) : Optional.empty();
    }

    @Override
    public final Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        ShopPage parsed = ShopPage.of(document);
        Optional<String> id = productId(parsed).map(ShopText::id).filter(text -> !text.isEmpty());
        if (id.isPresent()) {
            return readProduct(id.get(), parsed);
        }
        if (page.kind() == Page.Kind.PRODUCT || namesAProduct(parsed)) {
            return ProductPages.read(page);
        }
        return new Reading(ListCards.read(parsed, addresses, name() + "-card"), List.of());
    }

    private boolean namesAProduct(ShopPage page) {
        return WebAddress.parse(page.url()).flatMap(addresses::product).isPresent()
                || page.meta("og:type").equals(Optional.of("product"));
    }

    private Reading readProduct(String id, ShopPage page) {
        try {
            return Reading.of(listing(id, page));
        } catch (Unreadable broken) {
            return Reading.broken(id, broken.problem());
        }
    }
}
