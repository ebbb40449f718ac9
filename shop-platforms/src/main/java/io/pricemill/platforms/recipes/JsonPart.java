package io.pricemill.platforms.recipes;

import io.pricemill.model.pages.Document;
import io.pricemill.model.recipes.Locator;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;

/**
 * A JSON value, kept as the shop wrote it. Only what a pointer leads to is parsed, so an absurd value costs only the
 * item that it is in.
 *
 * @param text the source of an object or an array; the content of anything else
 */
record JsonPart(JsonToken kind, String text, String base) implements Part {
    private static final int MAX_MEMBERS = 100_000;
    /** Throws {@link Unreadable} unless the answer is one whole JSON value. */
    static JsonPart of(Document answer) {
        String source = Json.text(answer);
        if (source.stripLeading().startsWith("<")) {
            throw new Unreadable(
                    "the recipe has JSON pointers, but the answer is HTML or XML; it begins " + ShopText.quote(source));
        }
        return Json.skim(source, parser -> {
            JsonPart whole = parser.nextToken() == null ? null : current(parser, source, answer.url());
            if (whole == null || parser.nextToken() != null) {
                throw Json.notJson(source);
            }
            return whole;
        });
    }

    Optional<JsonPart> at(String pointer) {
        if (pointer.equals("/")) {
            return Optional.of(this);
        }
        if (!kind.isStructStart()) {
            return Optional.empty();
        }
        return Json.skim(text, parser -> {
            parser.nextToken();
            for (JsonPointer rest = JsonPointer.compile(pointer); !rest.matches(); rest = rest.tail()) {
                if (!descend(parser, rest)) {
                    return Optional.empty();
                }
            }
            return Optional.of(current(parser, text, base));
        });
    }

    /** An array's elements or an object's values. */
    List<JsonPart> members() {
        List<JsonPart> members = new ArrayList<>();
        if (!kind.isStructStart()) {
            return members;
        }
        return Json.skim(text, parser -> {
            parser.nextToken();
            while (!parser.nextValue().isStructEnd()) {
                if (members.size() == MAX_MEMBERS) {
                    throw new Unreadable("a list has more than " + MAX_MEMBERS + " entries");
                }
                members.add(current(parser, text, base));
            }
            return members;
        });
    }

    /** An array, or the object of records by their ids that PHP makes of one. */
    boolean isList() {
        return kind == JsonToken.START_ARRAY
                || (kind == JsonToken.START_OBJECT
                        && members().stream().allMatch(member -> member.kind == JsonToken.START_OBJECT));
    }

    boolean isNull() {
        return kind == JsonToken.VALUE_NULL;
    }

    @Override
    public List<Part> values(Locator at) {
        return find(at).filter(value -> !value.isNull()).map(List::<Part>of).orElse(List.of());
    }

    @Override
    public List<Part> items(Locator at) {
        return List.copyOf(
                find(at).filter(JsonPart::isList).map(JsonPart::members).orElse(List.of()));
    }

    @Override
    public boolean isData() {
        return true;
    }

    @Override
    public boolean isTrue() {
        if (kind.isStructStart()) {
            return !members().isEmpty();
        }
        return !isNull() && !text.isBlank() && !StockWords.isNo(text);
    }

    private Optional<JsonPart> find(Locator at) {
        return at instanceof Locator.Pointer pointer ? at(pointer.path()) : Optional.empty();
    }

    private static boolean descend(JsonParser parser, JsonPointer step) {
        if (!parser.currentToken().isStructStart()) {
            return false;
        }
        boolean byIndex = parser.isExpectedStartArrayToken();
        for (int index = 0; !parser.nextValue().isStructEnd(); index++) {
            if (byIndex ? step.matchesElement(index) : step.matchesProperty(parser.currentName())) {
                return true;
            }
            parser.skipChildren();
        }
        return false;
    }

    private static JsonPart current(JsonParser parser, String source, String base) {
        JsonToken kind = parser.currentToken();
        if (!kind.isStructStart()) {
            return new JsonPart(kind, parser.getString(), base);
        }
        int start = Json.offset(parser);
        parser.skipChildren();
        return new JsonPart(kind, source.substring(start, Json.offset(parser) + 1), base);
    }
}
