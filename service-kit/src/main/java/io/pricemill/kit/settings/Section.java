package io.pricemill.kit.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;

/** A mapping whose keys have been checked against the ones it may have. */
final class Section {
    private static final String TEMPLATE_PREFIX = "x-";

    private final Field field;
    private final Map<String, Node> values;
    private final boolean readable;

    private Section(Field field, Map<String, Node> values, boolean readable) {
        this.field = field;
        this.values = values;
        this.readable = readable;
    }

    static Section empty(Field field) {
        return new Section(field, Map.of(), true);
    }

    /** Stands in for something already reported as no section at all, and does not go on to miss its keys. */
    static Section unreadable(Field field) {
        return new Section(field, Map.of(), false);
    }

    static Section of(Field field, MappingNode mapping, List<String> keys) {
        Map<String, Node> values = new HashMap<>();
        for (Entries.Entry entry : Entries.of(mapping, field)) {
            Optional<String> key = Spelling.find(entry.name(), keys);
            if (key.isPresent()) {
                values.put(key.get(), entry.value());
            } else if (!isTemplate(entry)) {
                reportUnknown(field, entry, keys);
            }
        }
        return new Section(field, values, true);
    }

    static String listKeys(List<String> keys) {
        return "The keys here are: " + String.join(", ", keys) + ".";
    }

    Field get(String key) {
        return field.child(key, values.get(key));
    }

    /** Whether the key is written, even with no value. */
    boolean has(String key) {
        return values.containsKey(key);
    }

    void refuse(List<String> keys, String message) {
        keys.stream().filter(this::has).forEach(key -> get(key).report(message));
    }

    /** For sections of selectors, where YAML takes an unquoted {@code #price} for a comment. */
    void refuseBlankKeys() {
        List<String> blank =
                values.keySet().stream().filter(key -> !get(key).isPresent()).toList();
        refuse(blank, "this is empty. Fill it in, in quotes if it starts with #, or remove the key.");
    }

    Field require(String key, String cure) {
        Field value = get(key);
        if (readable && !value.isPresent()) {
            value.report("this is required. " + cure);
        }
        return value;
    }

    // As in Compose files, an x- key gives an anchor somewhere to live.
    private static boolean isTemplate(Entries.Entry entry) {
        return Spelling.fold(entry.name()).startsWith(TEMPLATE_PREFIX)
                && entry.value().getAnchor() != null;
    }

    private static void reportUnknown(Field field, Entries.Entry entry, List<String> keys) {
        String cure = Spelling.suggest(entry.name(), keys).orElseGet(() -> listKeys(keys));
        if (entry.name().contains(":")) {
            cure = "Put a space after the key's colon.";
        } else if (entry.name().contains("\u00A0")) {
            cure = "It has no-break spaces in it: replace them with ordinary ones.";
        } else if (entry.value().getAnchor() != null) {
            cure += " A key that only holds an anchor must start with " + TEMPLATE_PREFIX + ".";
        }
        entry.report(field, "unknown key. " + cure);
    }
}
