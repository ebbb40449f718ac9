package io.pricemill.kit.settings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A mapping's entries with its merge keys ({@code <<}) applied: its own keys win, then the earlier merges. */
final class Entries {
    // Also ends a merge that includes itself, or that multiplies at each level.
    static final int MOST_KEYS = 200;
    private static final int LONGEST_KEY = 100;

    record Entry(String name, Node key, Node value) {
        /** Its name in a message, where that cannot be a secret. */
        String label() {
            return Spelling.mayQuote(name) ? name : "…";
        }

        void report(Field section, String message) {
            Field subject = Spelling.mayQuote(name) ? section.child(name, null) : section;
            subject.reportAt(key, message);
        }
    }

    private final Field field;
    private final int mostKeys;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private int keysSeen;
    private int mergesSeen;

    private Entries(Field field, int mostKeys) {
        this.field = field;
        this.mostKeys = mostKeys;
    }

    static Collection<Entry> of(MappingNode mapping, Field field) {
        return of(mapping, field, MOST_KEYS);
    }

    static Collection<Entry> of(MappingNode mapping, Field field, int mostKeys) {
        var collected = new Entries(field, mostKeys);
        collected.collect(mapping);
        if (collected.keysSeen > mostKeys || collected.mergesSeen > MOST_KEYS) {
            field.report("the section has more than " + mostKeys + " keys, or merges itself. Simplify it.");
        }
        return collected.entries.values();
    }

    private void collect(MappingNode mapping) {
        Map<String, Entry> own = new HashMap<>();
        List<Node> merges = new ArrayList<>();
        for (NodeTuple tuple : mapping.getValue()) {
            if (!countKey()) {
                return;
            }
            Node key = tuple.getKeyNode();
            if (key.getTag().equals(Tag.MERGE)) {
                merges.add(tuple.getValueNode());
            } else if (key instanceof ScalarNode scalar && scalar.getValue().length() <= LONGEST_KEY) {
                add(new Entry(Variables.asTyped(scalar.getValue()), key, tuple.getValueNode()), own);
            } else {
                field.reportAt(key, "a key must be one word. Check the colons and brackets on this line.");
            }
        }
        merges.forEach(this::merge);
    }

    private void add(Entry entry, Map<String, Entry> own) {
        String folded = Spelling.fold(entry.name());
        Entry earlier = own.putIfAbsent(folded, entry);
        if (earlier != null) {
            int line = Place.of(earlier.key()).line();
            entry.report(field, "duplicate key, first given on line " + line + ". Keep only one.");
        }
        entries.putIfAbsent(folded, entry);
    }

    private void merge(Node value) {
        for (Node source : value instanceof SequenceNode list ? list.getValue() : List.of(value)) {
            mergesSeen++;
            if (!countKey()) {
                return;
            }
            if (source instanceof MappingNode mapping) {
                collect(mapping);
            } else {
                field.reportAt(source, "<< merges only sections. Write <<: *name, where &name marks a section.");
            }
        }
    }

    private boolean countKey() {
        keysSeen++;
        return keysSeen <= mostKeys && mergesSeen <= MOST_KEYS;
    }
}
