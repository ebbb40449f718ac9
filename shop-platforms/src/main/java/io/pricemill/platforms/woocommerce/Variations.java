package io.pricemill.platforms.woocommerce;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.Unreadable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a list page's companions say about its variations. */
final class Variations {
    private final Map<String, JsonEntry> records = new HashMap<>();
    private final Set<String> leftOut = new HashSet<>();

    Variations(List<Document> companions) {
        for (Document companion : companions) {
            add(companion);
        }
    }

    @Nullable
    JsonEntry find(String id) {
        return records.get(id);
    }

    /** Whether the shop was asked for this variation and soundly answered without it, so that it is not on sale. */
    boolean isLeftOut(String id) {
        return leftOut.contains(id) && !records.containsKey(id);
    }

    private void add(Document companion) {
        List<JsonEntry> entries;
        try {
            entries = StoreApi.SHAPE.split(companion);
        } catch (Unreadable asGoodAsNoAnswer) {
            return;
        }
        boolean allHaveIds = true;
        for (JsonEntry entry : entries) {
            String id = entry.id();
            if (id == null) {
                allHaveIds = false;
            } else {
                records.putIfAbsent(id, entry);
            }
        }
        // A record without an id may be any of the absent variations.
        if (allHaveIds) {
            leftOut.addAll(StoreApi.askedIds(companion));
        }
    }
}
