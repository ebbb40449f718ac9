package io.pricemill.platforms.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.PastLimit;
import java.util.function.Function;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON with exact decimals, forgiving the slips of hand-written templates that leave no doubt. */
public final class Json {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final int MAX_MEBIBYTES = 32;
    private static final int MAX_TOKENS = 500_000;
    private static final int MAX_STRING_LENGTH = 8_000_000;
    private static final int MAX_SKIMMED_DEPTH = 200_000;
    private static final int MAX_SKIMMED_DIGITS = 1_000_000;

    // Looser than the limits on a tree, so that an absurd entry of a list is malformed alone.
    private static final JsonFactory SKIMMERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_SKIMMED_DEPTH)
                    .maxNumberLength(MAX_SKIMMED_DIGITS)
                    .maxStringLength(MAX_STRING_LENGTH)
                    .build())
            .build();

    private static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .maxStringLength(MAX_STRING_LENGTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER,
                    JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
            .build();

    private Json() {}

    /** Decoded before parsing, so that a stray byte costs one character and not the page. */
    public static String text(Document document) {
        if (document.body().length > MAX_MEBIBYTES << 20) {
            throw PastLimit.of("the answer", MAX_MEBIBYTES, "MiB for JSON");
        }
        String text = new String(document.body(), UTF_8);
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /**
     * Lets {@code reader} go through the text's tokens without building a tree.
     *
     * @throws Unreadable if it meets anything but JSON
     */
    public static <T> T skim(String text, Function<JsonParser, T> reader) {
        try (JsonParser parser = SKIMMERS.createParser(ObjectReadContext.empty(), text)) {
            return reader.apply(parser);
        } catch (StreamConstraintsException tooMuch) {
            throw new PastLimit("the JSON is past a limit: " + limitIn(tooMuch));
        } catch (JacksonException broken) {
            throw notJson(text);
        }
    }

    /** Where in the skimmed text the parser's current token begins. */
    public static int offset(JsonParser parser) {
        return Math.toIntExact(parser.currentTokenLocation().getCharOffset());
    }

    public static Unreadable notJson(String text) {
        return new Unreadable("the answer is not JSON, or is cut short; it begins " + ShopText.quote(text));
    }

    private static String limitIn(StreamConstraintsException tooMuch) {
        return tooMuch.getOriginalMessage().replaceFirst(", from `.*`", "");
    }

    /** Throws {@link Unreadable} for anything but JSON, and for JSON past the parser's limits. */
    public static JsonNode tree(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (StreamConstraintsException tooMuch) {
            throw new Unreadable("JSON past a limit: " + limitIn(tooMuch));
        } catch (JacksonException broken) {
            throw new Unreadable("broken JSON: " + ShopText.quote(broken.getOriginalMessage()));
        } catch (NumberFormatException outOfRange) {
            throw new Unreadable("a number in the JSON is out of range");
        }
    }
}
