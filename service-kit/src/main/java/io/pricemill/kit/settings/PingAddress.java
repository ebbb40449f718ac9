package io.pricemill.kit.settings;

import java.net.URI;

/** Where a dead man's switch is told that the site has new data. The address is a secret. */
public record PingAddress(URI url) {
    @Override
    public String toString() {
        return "site.ping=hidden";
    }
}
