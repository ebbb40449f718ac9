package io.pricemill.platforms.recipes;

import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Reading.Malformed;
import io.pricemill.platforms.reading.Unreadable;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Builds readings in which a listing that cannot be read costs only itself. */
final class Readings {

    private Readings() {}

    static Reading of(String listingId, Supplier<Listing> reader) {
        try {
            return new Reading(List.of(reader.get()), List.of());
        } catch (Unreadable listing) {
            return malformed(listingId, listing.problem());
        }
    }

    static Reading malformed(@Nullable String listingId, String problem) {
        return new Reading(List.of(), List.of(new Malformed(listingId, problem)));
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
