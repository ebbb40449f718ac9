package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * A value in the data that a page embeds for its scripts. References are followed: those of Apollo's cache, which
 * VTEX uses, and the positions of Nuxt's flat array.
 */
record State(JsonNode json, JsonNode root, boolean flat) {
    private static final int MAX_ASSIGNMENTS = 8;
    private static final Pattern ASSIGNMENT = Pattern.compile("=\\s*+(?:(\\{)\\s*+[\"'\\w]|JSON\\.parse\\(\\s*+(\"))");

    /** Every object in the scripts whose text passes the test. */
    static List<State> objectsIn(HtmlPage page, Predicate<String> worthParsing) {
        List<State> objects = new ArrayList<>();
        var count = new ValueCount();
        for (Element script : page.tags().scripts()) {
            String text = script.data();
            if (worthParsing.test(text)) {
                boolean flat = script.id().equals("__NUXT_DATA__") || script.hasAttr("data-nuxt-data");
                roots(text, count).forEach(root -> collect(root, new State(root, root, flat), objects));
            }
        }
        return objects;
    }

    private static List<JsonNode> roots(String script, ValueCount count) {
        String text = script.strip();
        if (text.startsWith("{") || text.startsWith("[")) {
            return parsed(count, () -> LooseJson.tree(text)).stream().toList();
        }
        return ASSIGNMENT
                .matcher(text)
                .results()
                .limit(MAX_ASSIGNMENTS)
                .flatMap(found -> parsed(
                        count,
                        () -> found.group(1) != null
                                ? LooseJson.objectAt(text, found.start(1))
                                : LooseJson.tree(quoted(text, found.start(2))))
                        .stream())
                .toList();
    }

    private static String quoted(String script, int start) {
        int end = start + 1;
        while (end < script.length() && script.charAt(end) != '"') {
            end += script.charAt(end) == '\\' ? 2 : 1;
        }
        return Json.tree(script.substring(start, Math.min(script.length(), end + 1)))
                .asString("");
    }

    // Most scripts are code and not data.
    private static Optional<JsonNode> parsed(ValueCount count, Supplier<JsonNode> parser) {
        try {
            return Optional.of(count.admit(parser.get()));
        } catch (Unreadable code) {
            return Optional.empty();
        }
    }

    private static void collect(JsonNode node, State whole, List<State> objects) {
        if (node.isObject()) {
            objects.add(new State(node, whole.root, whole.flat));
        }
        for (JsonNode child : node) {
            collect(child, whole, objects);
        }
    }

    /** The first of these members that has a value. Arguments in a key, as in {@code items({…})}, are ignored. */
    State get(String... keys) {
        return Stream.of(keys)
                .map(key -> resolved(json.has(key) ? json.path(key) : withArguments(key)))
                .filter(State::isPresent)
                .findFirst()
                .orElse(new State(MissingNode.getInstance(), root, flat));
    }

    List<State> elements() {
        return json.isArray() ? json.valueStream().map(this::resolved).toList() : List.of();
    }

    /** An array's first element; any other value itself. */
    State first() {
        return json.isArray() ? resolved(json.path(0)) : this;
    }

    boolean isPresent() {
        return !json.isMissingNode() && !json.isNull();
    }

    String text() {
        return json.isString() || json.isNumber() ? json.asString() : "";
    }

    private JsonNode withArguments(String key) {
        for (Map.Entry<String, JsonNode> member : json.properties()) {
            if (member.getKey().startsWith(key) && member.getKey().startsWith("(", key.length())) {
                return member.getValue();
            }
        }
        return MissingNode.getInstance();
    }

    private State resolved(JsonNode value) {
        if (flat && value.isInt()) {
            return new State(root.path(value.asInt()), root, true);
        }
        boolean isReference = value.path("type").asString("").equals("id");
        return new State(isReference ? root.path(value.path("id").asString("")) : value, root, flat);
    }
}
