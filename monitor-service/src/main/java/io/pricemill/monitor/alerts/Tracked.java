package io.pricemill.monitor.alerts;

import io.pricemill.model.Coded;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An incident, and what the operator has heard of it.
 *
 * @param toldAt the last message about it; null before the first
 * @param endedAt null while it lasts
 */
record Tracked(
        AlertBook.Incident incident,
        @Nullable Instant toldAt,
        @Nullable Instant endedAt) {
    private static final Pattern OF_SHOP = Pattern.compile("shop/(?<shop>[^/]+)/(?<trouble>[a-z]+)");

    static String nameOf(String shop, ShopTrouble trouble) {
        return "shop/" + shop + "/" + trouble.code();
    }

    String name() {
        return incident.name();
    }

    boolean isOpen() {
        return endedAt == null;
    }

    /** Empty if it is about something else, such as a service or the site. */
    Optional<String> shop() {
        return part("shop");
    }

    Optional<ShopTrouble> trouble() {
        return part("trouble").map(code -> Coded.parse(ShopTrouble.class, code));
    }

    boolean is(ShopTrouble kind) {
        return trouble().equals(Optional.of(kind));
    }

    Alert alert() {
        return new Alert(incident.title(), incident.text(), incident.command());
    }

    private Optional<String> part(String group) {
        Matcher parts = OF_SHOP.matcher(name());
        return parts.matches() ? Optional.of(parts.group(group)) : Optional.empty();
    }
}
