package io.pricemill.model.products;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.UUID;

/** Tells whether products still hold the offers that the operator saw. Ids, prices and order play no part. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Takes each product's offers. */
    public static String of(List<List<OfferName>> products) {
        String lineup = products.stream()
                .map(offers -> offers.stream().sorted().map(OfferName::toString).collect(joining("\n")))
                .sorted()
                .collect(joining("\n\n"));
        return UUID.nameUUIDFromBytes(lineup.getBytes(UTF_8)).toString();
    }
}
