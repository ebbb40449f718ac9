package io.pricemill.kit.settings;

import io.pricemill.model.events.MonitorEvent.Channel;
import io.pricemill.model.watches.PriceWatch;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What alerts, and where alerts go.
 *
 * @param silence how long a service may go without a heartbeat
 */
public record AlertSettings(
        List<Destination> destinations, Duration silence, List<PriceWatch> watches, IncidentSettings incidents) {

    /** With the default times for incidents. */
    public AlertSettings(List<Destination> destinations, Duration silence, List<PriceWatch> watches) {
        this(destinations, silence, watches, IncidentSettings.DEFAULTS);
    }

    /** Discord alone, and no watches. */
    public AlertSettings(@Nullable URI discord, Duration silence) {
        this(
                discord == null
                        ? List.of()
                        : List.of(new Destination(Channel.DISCORD, Destination.Scope.ALL, discord, null)),
                silence,
                List.of());
    }

    /** The Discord webhook for operating alerts, which is a secret. */
    public @Nullable URI discord() {
        return destinations.stream()
                .filter(each -> each.channel() == Channel.DISCORD && each.scope() != Destination.Scope.PRICES)
                .map(Destination::url)
                .findFirst()
                .orElse(null);
    }
}
