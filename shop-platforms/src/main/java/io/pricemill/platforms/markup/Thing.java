package io.pricemill.platforms.markup;

import io.pricemill.model.PlainText;
import io.pricemill.platforms.reading.ShopText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.StringNode;

/**
 * A JSON-LD node or literal, with the format's many spellings evened out: keys have no case, every property is a
 * list, and a reference stands for the node that it names.
 */
final class Thing {
    private static final Pattern NOT_LETTERS = Pattern.compile("[^a-z]");

    // No fact that is read is longer, and a reference can have one read thousands of times.
    private static final int LONGEST_TEXT = 10_000;

    private final Map<String, Thing> nodesById;
    private final Map<String, List<Thing>> properties = new HashMap<>();
    private final JsonNode literal;
    private @Nullable List<String> types;

    private Thing(Map<String, Thing> nodesById, JsonNode literal) {
        this.nodesById = nodesById;
        boolean tooLong = literal.isString() && literal.asString().length() > LONGEST_TEXT;
        this.literal = tooLong ? StringNode.valueOf(PlainText.oneLine(literal.asString(), LONGEST_TEXT)) : literal;
    }

    /** The things in a JSON value. Those with an {@code @id} are added to {@code nodesById}. */
    static List<Thing> in(JsonNode json, Map<String, Thing> nodesById) {
        if (json.isArray()) {
            List<Thing> things = new ArrayList<>();
            for (JsonNode element : json) {
                things.addAll(in(element, nodesById));
            }
            return things;
        }
        if (json.has("@value")) {
            return in(json.path("@value"), nodesById);
        }
        if (!json.isObject()) {
            return json.isNull() ? List.of() : List.of(new Thing(nodesById, json));
        }
        Thing node = new Thing(nodesById, MissingNode.getInstance());
        for (Map.Entry<String, JsonNode> property : json.properties()) {
            node.properties.putIfAbsent(
                    lowerCase(withoutVocabulary(property.getKey())), in(property.getValue(), nodesById));
        }
        if (!node.isReference()) {
            node.text("@id").ifPresent(id -> nodesById.putIfAbsent(id, node));
        }
        return List.of(node);
    }

    static List<Thing> in(JsonNode json) {
        return in(json, new HashMap<>());
    }

    boolean isNode() {
        return literal.isMissingNode();
    }

    /** A literal's JSON value. */
    JsonNode literal() {
        return literal;
    }

    List<Thing> all(String key) {
        List<Thing> values = unresolved(key);
        return values.isEmpty()
                ? List.of()
                : values.stream().map(Thing::resolved).toList();
    }

    Optional<Thing> first(String key) {
        List<Thing> values = unresolved(key);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(0).resolved());
    }

    /** A literal's text, if it is not blank. */
    Optional<String> text() {
        return Optional.ofNullable(ShopText.unescaped(literal)).filter(text -> ShopText.label(text) != null);
    }

    Optional<String> text(String key) {
        for (Thing value : unresolved(key)) {
            Optional<String> text = value.text();
            if (text.isPresent()) {
                return text;
            }
        }
        return Optional.empty();
    }

    /** A property that is either text, or a node that holds the text under one of {@code innerKeys}. */
    Optional<String> textOrInner(String key, String... innerKeys) {
        for (Thing stated : unresolved(key)) {
            Thing value = stated.resolved();
            Optional<String> text = value.text();
            for (int i = 0; text.isEmpty() && i < innerKeys.length; i++) {
                text = value.text(innerKeys[i]);
            }
            if (text.isPresent()) {
                return text;
            }
        }
        return Optional.empty();
    }

    /** A schema.org term without its vocabulary, case or gaps: {@code instock} for {@code schema:InStock}. */
    Optional<String> term(String key) {
        return textOrInner(key, "@id", "name").map(Thing::bareTerm);
    }

    boolean isA(Set<String> bareTypes) {
        if (types == null) {
            types = unresolved("@type").stream()
                    .flatMap(type -> type.text().stream())
                    .map(Thing::bareTerm)
                    .toList();
        }
        return !Collections.disjoint(bareTypes, types);
    }

    private List<Thing> unresolved(String key) {
        return properties.getOrDefault(lowerCase(key), List.of());
    }

    private Thing resolved() {
        return isReference() ? text("@id").map(nodesById::get).orElse(this) : this;
    }

    private boolean isReference() {
        return properties.containsKey("@id") && properties.size() == (properties.containsKey("@type") ? 2 : 1);
    }

    static String bareTerm(String term) {
        return NOT_LETTERS.matcher(lowerCase(withoutVocabulary(term))).replaceAll("");
    }

    static String withoutVocabulary(String term) {
        int end = Math.max(term.lastIndexOf('#'), Math.max(term.lastIndexOf('/'), term.lastIndexOf(':')));
        return term.substring(end + 1).strip();
    }

    private static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
