package io.pricemill.publisher.site.history;

import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.OfferHistory;
import java.time.Instant;
import java.util.Map;
import java.util.zip.CRC32C;

/** The history of a product's offers, and of those that have left the catalogue. */
public sealed interface ProductHistory {

    /**
     * As read from the catalogue.
     *
     * @param members see {@link Members#fingerprint}
     */
    record Points(long members, Map<OfferName, OfferHistory> byOffer) implements ProductHistory {

        /** From elsewhere than the catalogue, so with no members for a later build to know it by. */
        public Points(Map<OfferName, OfferHistory> byOffer) {
            this(0, byOffer);
        }
    }

    /**
     * All that the site takes from the points. It does not depend on the time, the rates or the settings.
     *
     * @param json the product's {@code history}
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Rendered(long members, byte[] json, byte[] packedTrends) implements ProductHistory {

        /** It may leave out what happened earlier. */
        public Trends trendsSince(Instant since) {
            return Trends.unpack(packedTrends, since);
        }

        /** Tells whether bytes found later are these, and are for the same offers. */
        long seal() {
            var checksum = new CRC32C();
            checksum.update(json);
            checksum.update(packedTrends);
            return members ^ checksum.getValue();
        }
    }
}
