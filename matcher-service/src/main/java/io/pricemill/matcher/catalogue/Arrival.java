package io.pricemill.matcher.catalogue;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.Placement;
import org.jspecify.annotations.Nullable;

/** An offer that enters the catalogue, with all that matching says of it. */
record Arrival(Offer offer, Measurement measurement, Placement placement) {
    @Nullable
    Size size() {
        return measurement.size();
    }

    @Nullable
    Evidence evidence() {
        return placement.evidence();
    }
}
