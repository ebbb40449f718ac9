package io.pricemill.model.products;

import io.pricemill.model.Coded;

/**
 * Why an offer is in its product.
 *
 * @param partner the offer of that product to which it is joined
 * @param text for a person; it holds in both directions
 */
public record Evidence(OfferName partner, Kind basis, String text) {

    /** What joins two offers, strongest first. */
    public enum Kind implements Coded {
        OPERATOR,
        BARCODE,
        PART_NUMBER,
        TEXT,
        /** They were joined through an offer that has since changed or left. */
        EARLIER
    }
}
