package io.pricemill.platforms.recipes;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is known about an offer so far. Facts from several places are laid over one another. */
record Facts(
        Codes codes,
        @Nullable String title,
        @Nullable String brand,
        @Nullable BigDecimal price,
        @Nullable BigDecimal listPrice,
        @Nullable String currency,
        Availability availability,
        @Nullable String url,
        @Nullable String image) {

    static final Facts NONE = new Facts(Codes.NONE, null, null, null, null, null, Availability.UNKNOWN, null, null);

    /** What tells one offer from the next. */
    record Codes(
            @Nullable String id,
            @Nullable String sku,
            @Nullable String gtin,
            @Nullable String mpn) {
        static final Codes NONE = new Codes(null, null, null, null);
    }

    static Facts of(Offer offer) {
        return new Facts(
                new Codes(offer.id(), offer.sku(), offer.gtin(), offer.mpn()),
                offer.title(),
                offer.brand(),
                offer.price(),
                offer.listPrice(),
                offer.currency(),
                offer.availability(),
                offer.url(),
                offer.image());
    }

    /** These facts, with their gaps filled from the others. */
    Facts over(Facts others) {
        return new Facts(
                new Codes(
                        either(codes.id, others.codes.id),
                        either(codes.sku, others.codes.sku),
                        either(codes.gtin, others.codes.gtin),
                        either(codes.mpn, others.codes.mpn)),
                either(title, others.title),
                either(brand, others.brand),
                either(price, others.price),
                either(listPrice, others.listPrice),
                either(currency, others.currency),
                availability == Availability.UNKNOWN ? others.availability : availability,
                either(url, others.url),
                either(image, others.image));
    }

    Facts withoutCodes() {
        return new Facts(Codes.NONE, title, brand, price, listPrice, currency, availability, url, image);
    }

    Facts withoutAmounts() {
        return new Facts(codes, title, brand, null, null, currency, availability, url, image);
    }

    Facts withTitle(@Nullable String other) {
        return new Facts(codes, other, brand, price, listPrice, currency, availability, url, image);
    }

    Facts withUrl(@Nullable String other) {
        return new Facts(codes, title, brand, price, listPrice, currency, availability, other, image);
    }

    Facts withAvailability(Availability other) {
        return new Facts(codes, title, brand, price, listPrice, currency, other, url, image);
    }

    /** Empty without a price. Throws {@link Unreadable} without a title. */
    Optional<Offer> offer(String id, @Nullable String source) {
        if (price == null) {
            return Optional.empty();
        }
        if (title == null) {
            throw new Unreadable("the recipe finds no title");
        }
        OfferDraft draft = new OfferDraft(id, title, null, price)
                .brand(brand)
                .sku(codes.sku)
                .gtin(codes.gtin)
                .mpn(codes.mpn)
                .listPrice(listPrice)
                .currency(currency)
                .availability(availability)
                .url("", url)
                .image("", image);
        return Optional.of((source == null ? draft : draft.source(source)).build());
    }

    private static <T> @Nullable T either(@Nullable T own, @Nullable T other) {
        return own != null ? own : other;
    }
}
