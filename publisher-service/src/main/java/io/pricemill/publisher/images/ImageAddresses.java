package io.pricemill.publisher.images;

import java.util.Collection;
import java.util.Map;

/** Where the site finds the stored copies of shops' images. */
public interface ImageAddresses {
    /**
     * The address of each of these images that has a stored copy, by the shop's own address. An address is absolute,
     * or relative to the site's root. The site asks for a few thousand at a time, inside its catalogue snapshot.
     */
    Map<String, String> of(Collection<String> shopImages);
}
