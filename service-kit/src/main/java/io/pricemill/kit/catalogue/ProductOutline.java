package io.pricemill.kit.catalogue;

import org.jspecify.annotations.Nullable;

/**
 * A product without its offers.
 *
 * @param wording a digest of its id, and of its offers' names, titles, brands and sizes
 */
public record ProductOutline(long id, int shops, @Nullable String family, long wording) {

    /** With no digest, for a site that reuses no earlier build. */
    public ProductOutline(long id, int shops, @Nullable String family) {
        this(id, shops, family, 0);
    }
}
