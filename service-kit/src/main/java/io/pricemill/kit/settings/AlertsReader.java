package io.pricemill.kit.settings;

import io.pricemill.model.events.MonitorEvent.Channel;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The {@code alerts} section. */
final class AlertsReader {
    private static final List<String> CHANNELS =
            Stream.of(Channel.values()).map(Channel::code).toList();
    static final List<String> KEYS = Stream.concat(
                    CHANNELS.stream(), Stream.of("prices", "silence", "stale-after", "stuck-after", "remind-every"))
            .toList();
    private static final Duration DEFAULT_SILENCE = Duration.ofSeconds(90);
    private static final Pattern TOPIC_PATH = Pattern.compile(".*/[-\\w]{1,64}/?");
    private static final Pattern TOKEN = Pattern.compile("(?i:bearer +)?(?<token>[!-~]+)");

    private AlertsReader() {}

    static AlertSettings read(Field field, Field watches) {
        Section alerts = field.section(KEYS);
        Section prices = alerts.get("prices").section(CHANNELS);
        List<Destination> destinations = new ArrayList<>();
        for (Channel channel : Channel.values()) {
            Optional<Destination> forPrices = destination(prices, channel, Destination.Scope.PRICES);
            var rest = forPrices.isPresent() ? Destination.Scope.OPERATING : Destination.Scope.ALL;
            destination(alerts, channel, rest).ifPresent(destinations::add);
            forPrices.ifPresent(destinations::add);
        }
        return new AlertSettings(
                List.copyOf(destinations),
                alerts.get("silence").as(Durations.between("15s", "24h")).orElse(DEFAULT_SILENCE),
                WatchesReader.read(watches),
                incidents(alerts));
    }

    private static IncidentSettings incidents(Section alerts) {
        IncidentSettings defaults = IncidentSettings.DEFAULTS;
        return new IncidentSettings(
                alerts.get("stale-after").as(Durations.between("1m", "60d")).orElse(null),
                alerts.get("stuck-after").as(Durations.between("1h", "30d")).orElse(defaults.stuckAfter()),
                alerts.get("remind-every").as(Durations.between("1h", "365d")).orElse(defaults.remindEvery()));
    }

    private static Optional<Destination> destination(Section parent, Channel channel, Destination.Scope scope) {
        Field field = parent.get(channel.code());
        Function<String, URI> address = channel == Channel.NTFY ? AlertsReader::topic : Addresses::web;
        if (channel == Channel.DISCORD || !field.isSection()) {
            return field.asSecret(address).map(url -> new Destination(channel, scope, url, null));
        }
        Section parts = field.section(List.of("url", "token"));
        Optional<String> token = parts.get("token").asSecret(AlertsReader::token);
        return parts.require("url", "Give the address that the token is for.")
                .asSecret(address)
                .map(url -> new Destination(channel, scope, url, token.orElse(null)));
    }

    private static URI topic(String text) {
        URI url = Addresses.web(text);
        if (!TOPIC_PATH.matcher(url.getRawPath()).matches()) {
            throw new BadValue("does not end in a topic. Write it like https://ntfy.sh/my-topic, "
                    + "with up to 64 letters, digits, hyphens and underscores after the last slash.");
        }
        // ntfy knows no topic with a slash after it.
        return URI.create(url.toString().replaceFirst("^([^?]*)/(\\?|$)", "$1$2"));
    }

    private static String token(String text) {
        Matcher token = TOKEN.matcher(text);
        if (!token.matches()) {
            throw new BadValue("has a space or a character that no token may have. Copy it again.");
        }
        return token.group("token");
    }
}
