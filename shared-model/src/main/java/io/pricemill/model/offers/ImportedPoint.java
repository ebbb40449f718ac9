package io.pricemill.model.offers;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change in one offer's history, from the operator's files.
 *
 * @param currency null for the one in which the offer is first crawled
 * @param wild whether its price is wild, and nothing in the files bears it out
 * @param repeats later times at which nothing had changed, oldest first
 */
public record ImportedPoint(
        String id,
        Instant at,
        BigDecimal price,
        @Nullable BigDecimal listPrice,
        @Nullable String currency,
        Availability availability,
        boolean wild,
        List<Instant> repeats) {

    /** Names a point within its shop. */
    public record Key(String id, Instant at) {}

    /** In this currency, unless it has its own. */
    public ImportedPoint orIn(@Nullable String usual) {
        return currency != null
                ? this
                : new ImportedPoint(id, at, price, listPrice, usual, availability, wild, repeats);
    }

    public Key key() {
        return new Key(id, at);
    }
}
