package io.pricemill.kit.settings;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** What stands under one key, if anything does. A bad value is reported and then reads as absent. */
final class Field {
    private static final int LONGEST_VALUE = 2000;
    private static final Pattern OUTER_SPACE = Pattern.compile("^[\\s\\p{Z}]+|[\\s\\p{Z}]+$");

    private final String path;
    private final Place place;
    private final @Nullable Node node;
    private final Variables variables;
    private final Problems problems;

    private Field(String path, Place place, @Nullable Node node, Variables variables, Problems problems) {
        this.path = path;
        this.place = place;
        this.node = node == null || node.getTag().equals(Tag.NULL) ? null : node;
        this.variables = variables;
        this.problems = problems;
    }

    static Field root(Node document, Variables variables, Problems problems) {
        return new Field("", Place.of(document), document, variables, problems);
    }

    /** The field under {@code key}; one with no value takes this field's place. */
    Field child(String key, @Nullable Node value) {
        return at(path.isEmpty() ? key : path + "." + key, value);
    }

    /** The field under {@code key}, without a look at the section's other keys. */
    Field under(String key) {
        return entries(Entries.MOST_KEYS).stream()
                .filter(entry -> Spelling.fold(entry.name()).equals(key))
                .map(entry -> child(key, entry.value()))
                .findFirst()
                .orElseGet(() -> child(key, null));
    }

    private Field at(String childPath, @Nullable Node value) {
        return new Field(childPath, value == null ? place : Place.of(value), value, variables, problems);
    }

    Place place() {
        return place;
    }

    boolean isPresent() {
        return node != null;
    }

    boolean isSection() {
        return node instanceof MappingNode;
    }

    void report(String message) {
        problems.add(place, path, message);
    }

    void reportAt(Node culprit, String message) {
        problems.add(Place.of(culprit), path, message);
    }

    Section section(List<String> keys) {
        if (node instanceof MappingNode mapping) {
            return Section.of(this, mapping, keys);
        }
        if (node == null) {
            return Section.empty(this);
        }
        report("expected lines of \"key: value\", with a space after the colon, but found "
                + (node instanceof SequenceNode ? "a list" : "plain text") + ". " + Section.listKeys(keys));
        return Section.unreadable(this);
    }

    /** The entries of a section whose keys are the operator's own words. */
    Collection<Entries.Entry> entries(int most) {
        return node instanceof MappingNode mapping ? Entries.of(mapping, this, most) : List.of();
    }

    /** The items of a list. A lone value counts as a list of one. */
    List<Field> items(int most) {
        if (!(node instanceof SequenceNode list)) {
            return isPresent() ? List.of(this) : List.of();
        }
        if (list.getValue().size() > most) {
            report("the list has more than " + most + " items. Shorten it.");
        }
        List<Field> items = new ArrayList<>();
        for (Node item :
                list.getValue().subList(0, Math.min(most, list.getValue().size()))) {
            items.add(at(path + "[" + items.size() + "]", item));
        }
        return items;
    }

    <T> Optional<List<T>> listOf(int most, Function<String, T> parser) {
        List<T> values = new ArrayList<>();
        for (Field item : items(most)) {
            if (!item.isPresent()) {
                item.report("this item is empty. Fill it in or remove it.");
            }
            item.as(parser).ifPresent(values::add);
        }
        return isPresent() ? Optional.of(List.copyOf(values)) : Optional.empty();
    }

    /** The value as read by a parser that throws {@link BadValue}. */
    <T> Optional<T> as(Function<String, T> parser) {
        return typed().flatMap(typed -> parse(typed, subject(typed, Spelling.mayQuote(typed)), text -> {
            if (text.isEmpty()) {
                throw new BadValue("is empty. Fill it in, or remove the key.");
            }
            return parser.apply(text);
        }));
    }

    /** Like {@link #as}, but no message shows the value, and an empty one means none. */
    <T> Optional<T> asSecret(Function<String, T> parser) {
        return typed().filter(typed -> !variables.fillIn(typed).isBlank())
                .flatMap(typed -> parse(typed, subject(typed, false), parser));
    }

    /** Like {@link #asSecret}, but the parser judges an empty value too. */
    <T> Optional<T> asRequiredSecret(Function<String, T> parser) {
        return typed().flatMap(typed -> parse(typed, subject(typed, false), parser));
    }

    private <T> Optional<T> parse(String typed, String subject, Function<String, T> parser) {
        try {
            String text = variables.fillIn(typed);
            if (text.length() > LONGEST_VALUE) {
                throw new BadValue("is longer than " + LONGEST_VALUE + " characters. Shorten it.");
            }
            return Optional.of(parser.apply(OUTER_SPACE.matcher(text).replaceAll("")));
        } catch (BadValue e) {
            report(subject + " " + e.getMessage());
            return Optional.empty();
        }
    }

    /** The text as it stands in the file, provided that it is one value whose variables are all set. */
    private Optional<String> typed() {
        return variables.areOff() ? asWritten() : asWritten().flatMap(this::withVariablesSet);
    }

    /** The text as it stands in the file, provided that it is one value. Its variables are not looked at. */
    Optional<String> asWritten() {
        if (node == null) {
            return Optional.empty();
        }
        if (!(node instanceof ScalarNode scalar)) {
            return refuse("expected one value, but found " + (node instanceof SequenceNode ? "a list" : "a section")
                    + ". Write one value after the colon, in quotes if it starts with [ or { or holds \": \".");
        }
        if (!scalar.getTag().startsWith(Tag.PREFIX)) {
            return refuse("a value that starts with ! is a YAML tag, which has no meaning here. "
                    + "Put it in quotes, or write ${NAME} for an environment variable.");
        }
        if (scalar.getValue().length() > LONGEST_VALUE) {
            return refuse("the value is longer than " + LONGEST_VALUE + " characters. Shorten it.");
        }
        return Optional.of(Variables.asTyped(scalar.getValue()));
    }

    private Optional<String> withVariablesSet(String typed) {
        if (Variables.hasMalformedReference(typed)) {
            return refuse("this is not how a variable is written. Write ${NAME}, with only letters, digits and _.");
        }
        List<String> unset = variables.unsetIn(typed);
        if (variables.mustBeSetAt(path)) {
            for (String name : unset) {
                report("the environment variable " + name + " is not set. Export it, or write the value in its place.");
            }
        }
        return unset.isEmpty() ? Optional.of(typed) : Optional.empty();
    }

    private Optional<String> refuse(String message) {
        report(message);
        return Optional.empty();
    }

    private String subject(String typed, boolean mayQuote) {
        List<String> names = Variables.namesIn(typed);
        if (!names.isEmpty() && !variables.areOff()) {
            return "the value from ${" + String.join("} and ${", names) + "}";
        }
        return mayQuote ? '"' + typed + '"' : "the value";
    }
}
