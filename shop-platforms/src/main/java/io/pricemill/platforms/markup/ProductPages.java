package io.pricemill.platforms.markup;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Reading;

/** Reads a page that holds at most one listing. */
public final class ProductPages {

    private ProductPages() {}

    public static Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        HtmlPage html = HtmlPage.parse(page.url(), document);
        return new SourceChoice(html, new Sources(html, page.currency())).read();
    }
}
