package io.pricemill.simulator.discord;

import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Decides whether a message would notify anyone. */
final class Mentions {
    private static final Pattern EVERYONE = Pattern.compile("@(everyone|here)");
    private static final Pattern USER = Pattern.compile("<@!?(\\d+)>");
    private static final Pattern ROLE = Pattern.compile("<@&(\\d+)>");

    private Mentions() {}

    /** Without {@code allowed_mentions}, every mention counts: the strictest reading. */
    static boolean ping(String content, JsonNode allowed) {
        return pings(EVERYONE, "everyone", content, allowed)
                || pings(USER, "users", content, allowed)
                || pings(ROLE, "roles", content, allowed);
    }

    private static boolean pings(Pattern mention, String kind, String content, JsonNode allowed) {
        boolean wholeKind = !allowed.isObject() || lists(allowed.path("parse"), kind);
        return mention.matcher(content)
                .results()
                .anyMatch(found -> wholeKind || lists(allowed.path(kind), found.group(1)));
    }

    private static boolean lists(JsonNode array, String value) {
        return array.valueStream().anyMatch(entry -> entry.asString("").equals(value));
    }
}
