package io.pricemill.kit.settings;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The top-level keys that are read only at start. The others make up the shops. */
final class StartKeys {
    static final Map<String, Function<Settings, @Nullable Object>> VALUES = Map.of(
            "contact", Settings::contact,
            "schedule", Settings::schedule,
            "site", Settings::site,
            "images", Settings::images,
            "alerts", Settings::alerts,
            "watches", settings -> settings.alerts().watches(),
            "matching", Settings::matching,
            "rates", Settings::rates);

    private StartKeys() {}

    static List<String> differing(Settings inForce, Settings written) {
        List<String> keys = VALUES.entrySet().stream()
                .filter(key -> !Objects.equals(
                        key.getValue().apply(inForce), key.getValue().apply(written)))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        // The watches are part of the alerts' value, so they would be blamed on that key too.
        return keys.contains("watches")
                ? keys.stream().filter(key -> !key.equals("alerts")).toList()
                : keys;
    }
}
