package io.pricemill.publisher.site.content;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Of the addresses that shops give, only http and https ones reach the site. */
public final class WebLinks {
    private static final Pattern WEB_ADDRESS = Pattern.compile("https?://.+", Pattern.CASE_INSENSITIVE);

    private WebLinks() {}

    public static Optional<String> safe(@Nullable String address) {
        return Optional.ofNullable(address).filter(WEB_ADDRESS.asMatchPredicate());
    }
}
