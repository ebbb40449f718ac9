package io.pricemill.platforms.magento;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.Format;
import io.pricemill.platforms.crawling.Probe;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.crawling.Signs;
import java.util.Optional;

/** Reads a shop through GraphQL. An offer's id is its SKU, which every version gives and keeps unique. */
public final class Magento implements Platform {
    static final String NAME = "magento";

    // A headless front shows only where its images come from.
    private static final Signs HEADLESS = Signs.anyOf("/media/catalog/", "MAGENTO_BACKEND", "data-media-backend");
    private static final Signs PRICES = Signs.anyOf("\"minimum_price\"");

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String source() {
        return "Magento's GraphQL API, at 100 products a request";
    }

    @Override
    public boolean detect(Crawl crawl) {
        return mayBeMagento(crawl.peek(crawl.shopUrl()))
                && Probe.parse(crawl.peek(Queries.products(ShopAddress.of(crawl.shopUrl()), null, 1)), ResultPage::of)
                        .isPresent();
    }

    private static boolean mayBeMagento(Reply home) {
        if (home instanceof Reply.Answered answer && Format.of(answer.document()) == Format.MARKUP) {
            return MagentoPages.SIGNS.in(answer.document()) || HEADLESS.in(answer.document());
        }
        return true;
    }

    @Override
    public void list(Crawl crawl) {
        new Catalogue(crawl).walk();
    }

    @Override
    public Optional<Page.Kind> recognise(Document saved) {
        boolean isResult = Format.of(saved) == Format.JSON_OBJECT && PRICES.in(saved);
        return isResult ? Optional.of(Page.Kind.LIST) : Optional.empty();
    }

    @Override
    public Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        if (page.kind() == Page.Kind.PRODUCT && Format.of(document) == Format.MARKUP) {
            return new MagentoPages().read(page);
        }
        return new ProductReader(document.url()).read(document);
    }
}
