package io.pricemill.platforms.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.pages.Document;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON with exact decimals, forgiving the slips of hand-written templates that leave no doubt. */
public final class Json {
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final JsonMapper MAPPER = JsonMapper.builder()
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
        String text = new String(document.body(), UTF_8);
        return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    /** Throws {@link Unreadable} for anything but JSON, and for JSON past the parser's limits. */
    public static JsonNode tree(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (JacksonException broken) {
            throw new Unreadable("broken JSON: " + ShopText.quote(broken.getOriginalMessage()));
        } catch (NumberFormatException outOfRange) {
            throw new Unreadable("a number in the JSON is out of range");
        }
    }
}
