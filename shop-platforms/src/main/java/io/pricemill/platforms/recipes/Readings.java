package io.pricemill.platforms.recipes;

import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.Unreadable;
import java.util.List;
import java.util.function.Supplier;

/** Builds readings in which a listing that cannot be read costs only itself. */
final class Readings {

    private Readings() {}

    static Reading of(String listingId, Supplier<Listing> reader) {
        try {
            return Reading.of(reader.get());
        } catch (Unreadable listing) {
            return Reading.broken(listingId, listing.problem());
        }
    }

    static Reading all(List<Reading> readings) {
        return new Reading(
                readings.stream()
                        .flatMap(reading -> reading.listings().stream())
                        .toList(),
                readings.stream()
                        .flatMap(reading -> reading.malformed().stream())
                        .toList());
    }
}
