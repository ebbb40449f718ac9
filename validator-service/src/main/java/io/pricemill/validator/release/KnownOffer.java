package io.pricemill.validator.release;

import io.pricemill.kit.codec.Json;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the validator keeps of a released offer. */
public record KnownOffer(
        String id,
        String listing,
        @Nullable String page,
        @Nullable String currency,
        UUID fingerprint,
        boolean missing,
        @Nullable ReleasedPrice price) {

    /** An offer whose price is not known, and so cannot be seen to move. */
    public KnownOffer(
            String id,
            String listing,
            @Nullable String page,
            @Nullable String currency,
            UUID fingerprint,
            boolean missing) {
        this(id, listing, page, currency, fingerprint, missing, null);
    }

    public static KnownOffer of(ListedOffer listed) {
        return of(listed, 0);
    }

    /** The offer as this run releases it. */
    public static KnownOffer of(ListedOffer listed, long run) {
        Offer offer = listed.offer();
        var price = new ReleasedPrice(offer.price(), offer.listPrice(), run);
        return new KnownOffer(
                offer.id(), listed.listing(), listed.page(), offer.currency(), fingerprintOf(listed), false, price);
    }

    /** Whether no run has changed it since before this one. */
    public boolean predates(long run) {
        return price == null || price.run() < run;
    }

    boolean isSameAs(ListedOffer listed) {
        return !missing && fingerprint.equals(fingerprintOf(listed));
    }

    public KnownOffer asMissing() {
        return new KnownOffer(id, listing, page, currency, fingerprint, true, price);
    }

    private static UUID fingerprintOf(ListedOffer listed) {
        return UUID.nameUUIDFromBytes(Json.MAPPER.writeValueAsBytes(listed));
    }
}
