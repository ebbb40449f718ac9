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
        boolean missing) {

    public static KnownOffer of(ListedOffer listed) {
        Offer offer = listed.offer();
        UUID fingerprint = UUID.nameUUIDFromBytes(Json.MAPPER.writeValueAsBytes(listed));
        return new KnownOffer(offer.id(), listed.listing(), listed.page(), offer.currency(), fingerprint, false);
    }
}
