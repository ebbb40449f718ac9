package io.pricemill.publisher.site.content;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A configured shop.
 *
 * @param firstSuccess the end of its first released run; like {@code lastSuccess}, null before that
 */
public record SiteShop(
        String id,
        URI url,
        @Nullable Instant firstSuccess,
        @Nullable Instant lastSuccess,
        int offers) {

    /** Its front page. The rest of a configured address may hold a secret. */
    public String home() {
        return url.getScheme() + "://" + requireNonNull(url.getRawAuthority()).replaceFirst(".*@", "") + "/";
    }
}
