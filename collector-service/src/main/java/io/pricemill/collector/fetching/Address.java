package io.pricemill.collector.fetching;

import io.pricemill.model.PlainText;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;

/**
 * An http or https address as it is sent: in ASCII, without credentials or a fragment.
 *
 * @param target the path and query
 */
record Address(Origin origin, String target) {
    private static final int MAX_PORT = 65_535;
    private static final int MAX_NAME_LENGTH = 200;

    /** Empty for any other kind of address. */
    static Optional<Address> of(URI url) {
        String scheme = url.getScheme() == null ? "" : url.getScheme().toLowerCase(Locale.ROOT);
        boolean web = scheme.equals("http") || scheme.equals("https");
        if (!web || url.getHost() == null || url.getPort() > MAX_PORT) {
            return Optional.empty();
        }
        int port = url.getPort() < 0 ? Origin.defaultPort(scheme) : url.getPort();
        URI ascii = URI.create(url.toASCIIString());
        String path = ascii.getRawPath().isEmpty() ? "/" : ascii.getRawPath();
        String query = ascii.getRawQuery() == null ? "" : "?" + ascii.getRawQuery();
        return Optional.of(new Address(new Origin(scheme, url.getHost().toLowerCase(Locale.ROOT), port), path + query));
    }

    URI url() {
        return URI.create(origin + target);
    }

    /** What to call it in a message about the shop at {@code home}. */
    String nameFrom(Origin home) {
        return PlainText.cut(origin.equals(home) ? target : origin + target, MAX_NAME_LENGTH);
    }
}
