package io.pricemill.kit.settings;

import io.pricemill.model.events.MonitorEvent.Channel;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * One address that takes alerts. The address and the token are secrets.
 *
 * @param token sent as a bearer token
 */
public record Destination(
        Channel channel, Scope scope, URI url, @Nullable String token) {

    /** Which alerts go there. */
    public enum Scope {
        ALL,
        OPERATING,
        PRICES;

        public boolean includes(boolean isPriceAlert) {
            return this == ALL || isPriceAlert == (this == PRICES);
        }
    }

    /** Its key in the configuration, by which messages name it. */
    public String key() {
        return (scope == Scope.PRICES ? "alerts.prices." : "alerts.") + channel.code();
    }

    @Override
    public String toString() {
        return key() + "=hidden";
    }
}
