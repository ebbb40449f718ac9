package io.pricemill.platforms.storefront;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.markup.Html;
import io.pricemill.platforms.markup.ProductPages;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A parsed page, with what the common page reader makes of it to fill the gaps in a platform's state. */
public final class ProductPage {
    private final Page page;
    private final String url;
    private final Element html;
    private @Nullable Reading commonReading;

    ProductPage(Page page, Document document) {
        this.page = page;
        this.url = document.url();
        this.html = Html.parse(document);
    }

    public Element html() {
        return html;
    }

    public String url() {
        return url;
    }

    public boolean has(String selector) {
        return html.selectFirst(selector) != null;
    }

    /** An attribute of the first element that has it and matches; null if that is blank. */
    public @Nullable String attribute(String selector, String name) {
        return ShopText.title(html.select(selector).attr(name));
    }

    /** The first offer that the common reader finds. */
    public Optional<Offer> common() {
        return commonOffers().findFirst();
    }

    /** Whether the page's markup prices several variants, which is more than a state with one price can say. */
    public boolean marksUpVariants() {
        return commonOffers().count() > 1;
    }

    /** The product's name. Throws {@link Unreadable} if the page gives none. */
    public String name() {
        Element heading = html.selectFirst("h1");
        return Optional.ofNullable(heading == null ? null : ShopText.title(heading.text()))
                .filter(text -> marksUpVariants() || common().isEmpty())
                .or(() -> common().map(Offer::title))
                .or(() -> Optional.ofNullable(attribute("meta[property=og:title]", "content")))
                .orElseThrow(() -> new Unreadable("the product has no name"));
    }

    /** An offer with the page's address, and the brand, currency, stock and image that the page gives elsewhere. */
    public OfferDraft draft(String id, String name, @Nullable String option, BigDecimal price) {
        Optional<Offer> common = common();
        return new OfferDraft(id, name, option, price)
                .brand(common.map(Offer::brand).orElse(null))
                .currency(currency())
                .availability(common.map(Offer::availability).orElse(Availability.UNKNOWN))
                .url(url, url)
                .image(url, common.map(Offer::image).orElseGet(this::sharedImage));
    }

    public @Nullable String currency() {
        String stated = attribute("meta[property=product:price:currency], meta[itemprop=priceCurrency]", "content");
        return common().map(Offer::currency).orElse(ShopText.currency(stated));
    }

    public @Nullable String sharedImage() {
        return attribute("meta[property=og:image]", "content");
    }

    String path() {
        return ShopText.id(
                WebAddress.parse(page.url()).map(WebAddress::pathAndQuery).orElse(page.url()));
    }

    Reading commonReading() {
        if (commonReading == null) {
            commonReading = ProductPages.read(page);
        }
        return commonReading;
    }

    private Stream<Offer> commonOffers() {
        return commonReading().listings().stream().flatMap(listing -> listing.offers().stream());
    }
}
