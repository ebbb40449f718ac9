package io.pricemill.platforms.crawling;

import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;

/**
 * Where a shop is.
 *
 * @param path the shop's folder without its last slash; empty for a shop at the root
 */
public record ShopAddress(String origin, String path) {

    public static ShopAddress of(URI shopUrl) {
        URI ascii = URI.create(shopUrl.toASCIIString());
        return new ShopAddress(WebAddress.origin(ascii), ascii.getRawPath().replaceFirst("/+$", ""));
    }

    public URI inShop(String pathAndQuery) {
        return URI.create(origin + path + pathAndQuery);
    }

    public URI atRoot(String pathAndQuery) {
        return URI.create(origin + pathAndQuery);
    }
}
