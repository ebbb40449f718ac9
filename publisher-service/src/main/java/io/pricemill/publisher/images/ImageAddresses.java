package io.pricemill.publisher.images;

import io.pricemill.model.products.OfferName;
import java.util.Collection;
import java.util.Map;

/** Where the site finds the stored copies of shops' images. */
public interface ImageAddresses {
    /**
     * The address of the stored image of each of these offers that has one. Ask also for offers whose own image is
     * blank: they keep the one that was stored. An address is absolute, or relative to the site's root. The site asks
     * for a few thousand at a time, inside its catalogue snapshot.
     */
    Map<OfferName, String> of(Collection<OfferName> offers);
}
