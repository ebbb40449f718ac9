package io.pricemill.platforms.markup;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Reading.Malformed;
import io.pricemill.platforms.reading.Unreadable;
import java.util.List;
import java.util.Optional;

/** Reads a page that holds at most one listing. */
public final class ProductPages {

    private ProductPages() {}

    public static Reading read(Page page) {
        Document document = page.document();
        if (document == null) {
            return Reading.NOTHING;
        }
        HtmlPage html = HtmlPage.parse(page.url(), document);
        try {
            return fromJsonLd(html)
                    .map(listing -> new Reading(List.of(listing), List.of()))
                    .orElse(Reading.NOTHING);
        } catch (Unreadable broken) {
            return new Reading(List.of(), List.of(new Malformed(html.listingId(), broken.problem())));
        }
    }

    private static Optional<Listing> fromJsonLd(HtmlPage page) {
        JsonLd markup = JsonLd.of(page.html());
        List<MarkedProduct> own = OwnProduct.among(MarkedProduct.in(markup.things()), page);
        List<Variant> variants = Variant.of(own);
        // A review widget's bare Product must not hide that the block with the prices is broken.
        if (variants.isEmpty() && markup.brokenProduct() != null) {
            throw new Unreadable("the product markup has " + markup.brokenProduct());
        }
        return own.isEmpty() ? Optional.empty() : Optional.of(new MarkedListing(page, variants).read());
    }
}
