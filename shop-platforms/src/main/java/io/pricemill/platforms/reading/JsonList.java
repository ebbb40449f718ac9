package io.pricemill.platforms.reading;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Reading.Malformed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/**
 * The shape of a platform's list pages. A page is split in one streaming pass that reads only ids.
 *
 * @param listField the field that holds the list, or null where the page is the list
 * @param childrenField the field of an entry that holds its variants
 */
public record JsonList(@Nullable String listField, String childrenField) {
    private static final int MAX_ENTRIES = 100_000;

    private static final int MAX_CHILDREN = 250_000;

    /** Throws {@link Unreadable} unless the document is a whole list of this shape. */
    public List<JsonEntry> split(Document document) {
        String text = Json.text(document);
        return Json.skim(text, parser -> {
            JsonToken first = parser.nextToken();
            if (listField == null && first == JsonToken.START_ARRAY) {
                return entries(parser, text);
            }
            if (listField != null && first == JsonToken.START_OBJECT) {
                return entriesInObject(parser, text);
            }
            throw notAList(text);
        });
    }

    /** Reads each entry on its own. The reader gets the entry's id, and throws {@link Unreadable} to skip it. */
    public Reading read(Document document, BiFunction<String, JsonEntry, Listing> reader) {
        List<JsonEntry> entries;
        try {
            entries = split(document);
        } catch (Unreadable page) {
            return new Reading(List.of(), List.of(new Malformed(null, page.problem())));
        }
        var haul = new Haul();
        List<Listing> listings = new ArrayList<>();
        List<Malformed> malformed = new ArrayList<>();
        for (JsonEntry entry : entries) {
            String id = entry.id();
            if (id == null) {
                malformed.add(new Malformed(null, "an entry has no id: " + ShopText.quote(entry.json())));
                continue;
            }
            try {
                listings.add(haul.add(reader.apply(id, entry)));
            } catch (Unreadable listing) {
                malformed.add(new Malformed(id, listing.problem()));
            }
        }
        return new Reading(List.copyOf(listings), List.copyOf(malformed));
    }

    private List<JsonEntry> entriesInObject(JsonParser parser, String text) {
        List<JsonEntry> entries = null;
        for (String field = parser.nextName(); field != null; field = parser.nextName()) {
            JsonToken value = parser.nextToken();
            if (field.equals("errors") && value != JsonToken.VALUE_NULL) {
                throw new Unreadable("the shop reports errors: " + ShopText.quote(text.substring(Json.offset(parser))));
            }
            if (field.equals(listField) && value == JsonToken.START_ARRAY) {
                entries = entries(parser, text);
            } else {
                parser.skipChildren();
            }
        }
        if (entries == null) {
            throw notAList(text);
        }
        return entries;
    }

    private List<JsonEntry> entries(JsonParser parser, String text) {
        List<JsonEntry> entries = new ArrayList<>();
        int children = 0;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (entries.size() == MAX_ENTRIES) {
                throw PastLimit.of("the page", MAX_ENTRIES, "entries");
            }
            JsonEntry entry = entry(parser, text);
            children += entry.childIds().size();
            requireFewChildren(children);
            entries.add(entry);
        }
        return entries;
    }

    private JsonEntry entry(JsonParser parser, String text) {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            String start = parser.getString();
            parser.skipChildren();
            return new JsonEntry(null, List.of(), start);
        }
        int start = Json.offset(parser);
        String id = null;
        List<String> childIds = List.of();
        for (String field = parser.nextName(); field != null; field = parser.nextName()) {
            JsonToken value = parser.nextToken();
            if (field.equals("id")) {
                id = id(parser);
            } else if (field.equals(childrenField) && value == JsonToken.START_ARRAY) {
                childIds = childIds(parser);
            }
            parser.skipChildren();
        }
        return new JsonEntry(id, childIds, text.substring(start, Json.offset(parser) + 1));
    }

    private static List<String> childIds(JsonParser parser) {
        List<String> ids = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            String id = parser.currentToken() == JsonToken.START_OBJECT ? idOfObject(parser) : id(parser);
            if (id != null) {
                ids.add(id);
                requireFewChildren(ids.size());
            }
            parser.skipChildren();
        }
        return ids;
    }

    private static void requireFewChildren(int count) {
        if (count > MAX_CHILDREN) {
            throw PastLimit.of("the page", MAX_CHILDREN, "variants");
        }
    }

    private static @Nullable String idOfObject(JsonParser parser) {
        String id = null;
        for (String field = parser.nextName(); field != null; field = parser.nextName()) {
            parser.nextToken();
            if (field.equals("id")) {
                id = id(parser);
            }
            parser.skipChildren();
        }
        return id;
    }

    private static @Nullable String id(JsonParser parser) {
        boolean usable = parser.hasToken(JsonToken.VALUE_NUMBER_INT) || parser.hasToken(JsonToken.VALUE_STRING);
        String id = usable ? ShopText.id(parser.getString()) : "";
        return id.isEmpty() ? null : id;
    }

    private static Unreadable notAList(String text) {
        return new Unreadable("the answer is not a product list; it begins " + ShopText.quote(text));
    }
}
