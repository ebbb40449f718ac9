package io.pricemill.kit.settings;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Where alerts go.
 *
 * @param discord the webhook's address, which is a secret
 * @param silence how long a service may go without a heartbeat
 */
public record AlertSettings(@Nullable URI discord, Duration silence) {
    @Override
    public String toString() {
        return "AlertSettings[discord=%s, silence=%s]".formatted(discord == null ? "none" : "hidden", silence);
    }
}
