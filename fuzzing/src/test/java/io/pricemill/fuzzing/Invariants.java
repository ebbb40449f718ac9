package io.pricemill.fuzzing;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.codec.Binary;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import java.util.Objects;
import java.util.stream.Stream;

/** What must hold of anything that is read from a shop. */
final class Invariants {
    private static final int LONGEST_TITLE = 500;

    private Invariants() {}

    static void check(Reading reading) {
        assertThat(Binary.unpack(Binary.pack(reading), Reading.class))
                .as("as buffered")
                .isEqualTo(reading);
        reading.malformed().forEach(malformed -> assertThat(malformed.problem()).isNotBlank());
        for (Listing listing : reading.listings()) {
            assertStorable(listing.id());
            listing.unreadOffers().forEach(Invariants::assertStorable);
            listing.offers().forEach(Invariants::check);
        }
    }

    private static void check(Offer offer) {
        assertThat(offer.title()).isNotBlank().hasSizeLessThanOrEqualTo(LONGEST_TITLE);
        Stream.of(
                        offer.id(),
                        offer.title(),
                        offer.brand(),
                        offer.sku(),
                        offer.gtin(),
                        offer.mpn(),
                        offer.url(),
                        offer.image())
                .filter(Objects::nonNull)
                .forEach(Invariants::assertStorable);
        Stream.of(offer.url(), offer.image())
                .filter(Objects::nonNull)
                .forEach(address -> assertThat(address).matches("(?is)https?://.+"));
    }

    private static void assertStorable(String text) {
        assertThat(text).isNotEmpty().doesNotContainPattern("[\\p{Cc}\\p{Cs}]");
    }
}
