package io.pricemill.matcher.matching;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.offers.Offer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What an offer is matched on.
 *
 * @param barcode valid, and padded to 14 digits
 * @param nameKey a digest of its normalised brand, name and sizes
 * @param size its size, where the title gives just one
 */
public record Identity(
        @Nullable String barcode, UUID nameKey, @Nullable String size) {

    public static Identity of(String shop, Offer offer) {
        String title = Words.fold(offer.title());
        List<String> sizes = Size.allIn(title).stream().map(Size::label).toList();
        // A size said twice, by the product and by its variant, is one size. Among several, each mention counts.
        boolean oneSize = sizes.stream().distinct().count() == 1;

        List<String> name = new ArrayList<>(Words.of(Size.PATTERN.matcher(title).replaceAll(" ")));
        boolean nameless = name.isEmpty();
        putBrandFirst(name, Words.of(Words.fold(requireNonNullElse(offer.brand(), ""))));
        String key = nameless
                ? "nothing to match on: " + shop + " " + offer.id()
                : String.join(" ", name) + " | " + (oneSize ? sizes.subList(0, 1) : sizes);
        return new Identity(
                Barcodes.valid(offer.gtin()).orElse(null),
                UUID.nameUUIDFromBytes(key.getBytes(UTF_8)),
                oneSize ? sizes.get(0) : null);
    }

    /** Shops give the brand in its own field, in the title, or in both. */
    private static void putBrandFirst(List<String> name, List<String> brand) {
        int place = Collections.indexOfSubList(name, brand);
        if (place >= 0) {
            name.subList(place, place + brand.size()).clear();
        }
        name.addAll(0, brand);
    }
}
