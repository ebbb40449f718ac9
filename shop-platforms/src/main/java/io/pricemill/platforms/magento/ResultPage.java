package io.pricemill.platforms.magento;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonPointer;
import tools.jackson.core.JsonToken;

/**
 * One answer to the products query, split without parsing its items. Errors beside the items cost only those that they
 * left null.
 *
 * @param entries the items, each with its SKU for an id
 * @param total how many products the whole list has, or 0 if the answer does not say
 * @param pages likewise, how many pages
 */
record ResultPage(List<JsonEntry> entries, int total, int pages) {
    private static final JsonPointer ITEMS = JsonPointer.compile("/data/products/items");
    private static final int ITEM_DEPTH = 5;
    private static final int MAX_ENTRIES = 100_000;

    /** Throws {@link Unreadable} unless the document is a whole answer with a list of items. */
    static ResultPage of(Document document) {
        String text = Json.text(document);
        return Json.skim(text, parser -> read(parser, text));
    }

    private static ResultPage read(JsonParser parser, String text) {
        List<JsonEntry> entries = null;
        int total = 0;
        int pages = 0;
        for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
            if (token == JsonToken.START_ARRAY
                    && parser.streamReadContext().pathAsPointer().equals(ITEMS)) {
                entries = entries(parser, text);
            } else if (token == JsonToken.START_ARRAY
                    || parser.streamReadContext().getNestingDepth() >= ITEM_DEPTH) {
                parser.skipChildren();
            } else if (token == JsonToken.VALUE_NUMBER_INT && "total_count".equals(parser.currentName())) {
                total = parser.getIntValue();
            } else if (token == JsonToken.VALUE_NUMBER_INT && "total_pages".equals(parser.currentName())) {
                pages = parser.getIntValue();
            }
        }
        if (entries == null) {
            throw new Unreadable("the answer is not a product list; it begins " + ShopText.quote(text));
        }
        return new ResultPage(entries, total, pages);
    }

    private static List<JsonEntry> entries(JsonParser parser, String text) {
        List<JsonEntry> entries = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            if (entries.size() == MAX_ENTRIES) {
                throw PastLimit.of("the page", MAX_ENTRIES, "entries");
            }
            entries.add(entry(parser, text));
        }
        return entries;
    }

    private static JsonEntry entry(JsonParser parser, String text) {
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            String start = parser.getString();
            parser.skipChildren();
            return new JsonEntry(null, List.of(), start);
        }
        int start = Json.offset(parser);
        String sku = "";
        for (String field = parser.nextName(); field != null; field = parser.nextName()) {
            if (parser.nextToken() == JsonToken.VALUE_STRING && field.equals("sku")) {
                sku = ShopText.id(parser.getString());
            }
            parser.skipChildren();
        }
        return new JsonEntry(sku.isEmpty() ? null : sku, List.of(), text.substring(start, Json.offset(parser) + 1));
    }
}
