package io.pricemill.publisher.site.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.offers.Product;
import io.pricemill.model.products.OfferName;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.MurmurHash3;

/** The offers, present and former, whose history is a product's. */
record Members(long product, List<OfferName> names) {

    /** By code point, as the catalogue sorts. */
    private static final Comparator<String> TEXT_ORDER =
            (first, second) -> Arrays.compareUnsigned(first.getBytes(UTF_8), second.getBytes(UTF_8));

    private static final Comparator<OfferName> ORDER =
            Comparator.comparing(OfferName::shop, TEXT_ORDER).thenComparing(OfferName::id, TEXT_ORDER);

    static Members of(Product product, List<OfferName> former) {
        List<OfferName> names = new ArrayList<>(former);
        product.offers().forEach(offer -> names.add(offer.name()));
        if (!former.isEmpty()) {
            names.sort(ORDER);
        }
        return new Members(Long.parseLong(product.id()), names);
    }

    /** Stands for all that a rendered history depends on besides the points. */
    long fingerprint(Map<String, Instant> firstSightings) {
        var text = new StringBuilder();
        for (OfferName name : names) {
            Instant since = firstSightings.getOrDefault(name.shop(), Instant.EPOCH);
            text.append(name).append('\0');
            text.append(since.getEpochSecond())
                    .append('.')
                    .append(since.getNano())
                    .append('\0');
        }
        return MurmurHash3.hash128x64(text.toString().getBytes(UTF_8))[0];
    }
}
