package io.pricemill.platforms.reading;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds an offer from text as the shop wrote it, cleaning every field on the way. */
public final class OfferDraft {
    private static final Pattern NO_PART_NUMBER =
            Pattern.compile("(?i)[-0.]+|n/?a|none|null|undefined|unknown|does not apply|not applicable|(?:해당 ?)?없음");

    private final String id;
    private final String title;
    private final BigDecimal price;
    private @Nullable String brand;
    private @Nullable String sku;
    private @Nullable String gtin;
    private @Nullable String mpn;
    private @Nullable BigDecimal listPrice;
    private @Nullable String currency;
    private Availability availability = Availability.UNKNOWN;
    private @Nullable String url;
    private @Nullable String image;
    private @Nullable String source;

    public OfferDraft(String id, String name, @Nullable String option, BigDecimal price) {
        this.id = ShopText.id(id);
        this.title = ShopText.title(name, option);
        this.price = price;
    }

    public OfferDraft brand(@Nullable String text) {
        brand = ShopText.label(text);
        return this;
    }

    public OfferDraft sku(@Nullable String text) {
        sku = ShopText.label(text);
        return this;
    }

    public OfferDraft gtin(@Nullable String text) {
        gtin = ShopText.label(text);
        return this;
    }

    /** The maker's part number. A word that stands for none is left out, or it would match all that have it. */
    public OfferDraft mpn(@Nullable String text) {
        String label = ShopText.label(text);
        mpn = label == null || NO_PART_NUMBER.matcher(label).matches() ? null : label;
        return this;
    }

    public OfferDraft listPrice(@Nullable BigDecimal amount) {
        listPrice = amount;
        return this;
    }

    public OfferDraft currency(@Nullable String text) {
        currency = ShopText.currency(text);
        return this;
    }

    public OfferDraft availability(Availability stated) {
        availability = stated;
        return this;
    }

    public OfferDraft url(String base, @Nullable String text) {
        url = WebAddress.resolveToText(base, text);
        return this;
    }

    public OfferDraft image(String base, @Nullable String text) {
        image = WebAddress.resolveToText(base, text);
        return this;
    }

    /** Names where the price was read, in lower case with hyphens, such as {@code json-ld}. */
    public OfferDraft source(String name) {
        source = name;
        return this;
    }

    public Offer build() {
        return new Offer(
                id, title, brand, sku, gtin, price, listPrice, currency, availability, url, image, source, mpn);
    }
}
