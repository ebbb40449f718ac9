package io.pricemill.platforms.links;

import java.net.URI;

/**
 * A list of products, or what may be one.
 *
 * @param key the same for every link to it
 * @param address its first page, unsorted and unfiltered
 * @param certain false for a link that may as well lead elsewhere, so that a dead one is no loss
 */
public record Category(String key, URI address, boolean certain) {

    public static Category at(URI address) {
        return new Category(Query.key(address), address, true);
    }
}
