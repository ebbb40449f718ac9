package io.pricemill.matching;

import io.pricemill.model.products.OfferName;
import java.util.Collection;
import java.util.List;

/** The products as they stand. */
public interface Settled {
    Settled NOTHING = offers -> List.of();

    /** Every product that holds one of these offers, once and whole. An offer in none counts as alone. */
    List<List<OfferName>> productsOf(Collection<OfferName> offers);
}
