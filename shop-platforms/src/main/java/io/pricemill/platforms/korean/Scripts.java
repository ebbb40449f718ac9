package io.pricemill.platforms.korean;

import io.pricemill.platforms.reading.Unreadable;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jsoup.nodes.Element;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The variables that a page's scripts set to literals. Nothing is run. */
public final class Scripts {
    private static final Pattern BARE_VALUE = Pattern.compile("[^;,\\s]{0,100}");
    private static final JsonMapper LITERALS = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .build();

    private final String source;

    Scripts(Element html) {
        source = html.getElementsByTag("script").stream().map(Element::data).collect(Collectors.joining("\n"));
    }

    /** A variable's first value as text, unless it is blank. */
    public Optional<String> text(String name) {
        return assigned(name).map(rest -> scalar(name, rest).strip()).filter(text -> !text.isEmpty());
    }

    /** A variable's first value if that is a whole number, in quotes or not. */
    public Optional<String> number(String name) {
        return firstMatch(Pattern.compile("var\\s+" + Pattern.quote(name) + "\\s*=\\s*[\"']?(\\d{1,20})\\b"));
    }

    /** A variable's first value, written as an object or as JSON inside a string. */
    public Optional<JsonNode> object(String name) {
        return assigned(name)
                .map(rest -> literal(name, rest))
                .map(value -> value.isString() ? literal(name, value.asString()) : value)
                .filter(JsonNode::isContainer);
    }

    Optional<String> firstMatch(Pattern pattern) {
        return pattern.matcher(source).results().map(match -> match.group(1)).findFirst();
    }

    private Optional<String> assigned(String name) {
        Matcher declaration =
                Pattern.compile("var\\s+" + Pattern.quote(name) + "\\s*=\\s*").matcher(source);
        return declaration.find() ? Optional.of(source.substring(declaration.end())) : Optional.empty();
    }

    private static String scalar(String name, String rest) {
        if (rest.startsWith("'") || rest.startsWith("\"")) {
            return literal(name, rest).asString();
        }
        Matcher bare = BARE_VALUE.matcher(rest);
        return bare.lookingAt() && !bare.group().equals("null") ? bare.group() : "";
    }

    private static JsonNode literal(String name, String text) {
        try {
            return text.startsWith("null") ? LITERALS.nullNode() : LITERALS.readTree(text);
        } catch (JacksonException | NumberFormatException broken) {
            throw new Unreadable("the script variable " + name + " is broken");
        }
    }
}
