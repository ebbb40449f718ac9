package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.Unreadable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.parser.Parser;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * Reads the near-JSON that templates write: unescaped or single quotes, bare keys, missing commas and values, and
 * several values in a row. Text that stops within a value is refused, because its last number may be cut short.
 */
final class LooseJson {
    static final int MAX_DEPTH = 100;
    static final int MAX_VALUES = 250_000;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Pattern GAP = Pattern.compile("[\\s\\h,;]++|//[^\\n]*+|(?s:/\\*.*?(?:\\*/|\\z))");
    private static final Pattern KEY = Pattern.compile(
            "[\"']?([^\"':{}\\[\\]\\n]{0,200}+(?::[^\"'\\s{}\\[\\],]{1,200}+(?=[\"']\\s*:))?)[\"']?\\s*+:\\s*+");
    private static final String NEXT_KEY = "(?:[\"'][^\"'\\n]{1,80}+[\"']|[\\w$@]{1,80}+)\\s*+:";
    private static final Pattern AFTER_MEMBER =
            Pattern.compile("[\\s,]*+(?:}|/[/*]|\\z)|\\s*+,[\\s,]*+" + NEXT_KEY + "|\\s++(?=\")" + NEXT_KEY);
    private static final Pattern AFTER_ELEMENT = Pattern.compile("\\s*+(?:[,\\]]|\\z)");
    // In an object, 12,99 can only be one amount.
    private static final Pattern BARE_MEMBER = Pattern.compile("\\d++(?:[.,]\\d++){0,5}+(?=\\s*[,}\"])|[^,}\\]\\n]*+");
    private static final Pattern BARE_ELEMENT = Pattern.compile("[^,}\\]\\n]*+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,30}(?:\\.\\d{1,30})?|true|false");
    private static final Pattern NOTHING = Pattern.compile("|null|undefined|void 0");

    private final String text;
    private int at;
    private int values;

    private LooseJson(String text, int start) {
        this.text = text;
        this.at = start;
    }

    /** Throws {@link Unreadable} for text past repair. */
    static JsonNode tree(String text) {
        JsonNode tree;
        try {
            tree = Json.tree(text);
        } catch (Unreadable broken) {
            boolean escaped = text.indexOf('"') < 0;
            return new LooseJson(escaped ? Parser.unescapeEntities(text, true) : text, 0).values();
        }
        requireShallow(tree, 0);
        return tree;
    }

    /** The object literal that starts at {@code start} in a script. */
    static JsonNode objectAt(String script, int start) {
        return new LooseJson(script, start).value(0, false);
    }

    private static void requireShallow(JsonNode node, int depth) {
        requireShallow(depth);
        for (JsonNode child : node) {
            requireShallow(child, depth + 1);
        }
    }

    private static void requireShallow(int depth) {
        if (depth > MAX_DEPTH) {
            throw new Unreadable("JSON nested more than " + MAX_DEPTH + " deep");
        }
    }

    static void requireFew(int values) {
        if (values > MAX_VALUES) {
            throw new Unreadable("JSON with more than " + MAX_VALUES + " values");
        }
    }

    private JsonNode values() {
        ArrayNode all = NODES.arrayNode();
        for (skipGaps(); at < text.length(); skipGaps()) {
            if (next() == '{' || next() == '[') {
                all.add(value(0, false));
            } else if (next() == '}' || next() == ']') {
                at++;
            } else {
                throw broken();
            }
        }
        return all;
    }

    private JsonNode value(int depth, boolean isMember) {
        requireFew(++values);
        requireShallow(depth);
        return switch (next()) {
            case '{' -> object(depth);
            case '[' -> array(depth);
            case '"', '\'' -> string(isMember ? AFTER_MEMBER : AFTER_ELEMENT);
            default -> bare(isMember ? BARE_MEMBER : BARE_ELEMENT);
        };
    }

    private JsonNode object(int depth) {
        ObjectNode object = NODES.objectNode();
        at++;
        while (!closes('}')) {
            String key = take(KEY).group(1).strip();
            object.set(key, value(depth + 1, true));
        }
        return object;
    }

    private JsonNode array(int depth) {
        ArrayNode array = NODES.arrayNode();
        at++;
        while (!closes(']')) {
            if (next() == '}') {
                throw broken();
            }
            array.add(value(depth + 1, false));
        }
        return array;
    }

    /** The last brackets may be missing after a complete object. */
    private boolean closes(char bracket) {
        skipGaps();
        if (at == text.length() && text.stripTrailing().endsWith("}") && bracket == '}') {
            return true;
        }
        boolean closes = next() == bracket;
        at += closes ? 1 : 0;
        return closes;
    }

    /** A quote ends the string only where what follows it could follow a string. */
    private JsonNode string(Pattern after) {
        char quote = text.charAt(at++);
        StringBuilder json = new StringBuilder("\"");
        boolean hasEscapes = false;
        for (char letter = next();
                letter != quote
                        || !after.matcher(text).region(at + 1, text.length()).lookingAt();
                letter = next()) {
            at++;
            if (letter == '\\') {
                json.append(letter).append(next());
                at++;
            } else {
                json.append(letter == '"' ? "\\\"" : letter);
            }
            hasEscapes |= letter == '\\' || letter == '"';
        }
        at++;
        return hasEscapes ? Json.tree(json + "\"") : NODES.stringNode(json.substring(1));
    }

    private JsonNode bare(Pattern token) {
        String word = take(token).group().strip();
        if (NOTHING.matcher(word).matches()) {
            return NODES.nullNode();
        }
        return NUMBER.matcher(word).matches() ? Json.tree(word) : NODES.stringNode(word);
    }

    private void skipGaps() {
        Matcher gap = GAP.matcher(text);
        while (gap.region(at, text.length()).lookingAt()) {
            at = gap.end();
        }
    }

    private Matcher take(Pattern pattern) {
        Matcher found = pattern.matcher(text).region(at, text.length());
        if (!found.lookingAt()) {
            throw broken();
        }
        at = found.end();
        return found;
    }

    private char next() {
        if (at >= text.length()) {
            throw new Unreadable("broken JSON: it stops in the middle");
        }
        return text.charAt(at);
    }

    private Unreadable broken() {
        return new Unreadable("broken JSON at character " + at);
    }
}
