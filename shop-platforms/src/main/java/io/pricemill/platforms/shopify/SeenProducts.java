package io.pricemill.platforms.shopify;

import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The products that one run has handed over, from however many overlapping lists. */
final class SeenProducts {
    // A product's own handle comes before any nested one, and this spares parsing every description.
    private static final Pattern HANDLE = Pattern.compile("\"handle\"\\s*:\\s*(\"[^\"]{1,2000}\")");

    private final Set<String> ids = new HashSet<>();
    private final Set<String> handles = new HashSet<>();
    private int pagesWithoutNews;

    /** Whether the page holds a product that was not seen before. */
    boolean addPage(List<JsonEntry> entries) {
        int before = ids.size();
        for (JsonEntry entry : entries) {
            String id = entry.id();
            if (id != null && ids.add(id)) {
                handle(entry).map(ShopText::id).ifPresent(handles::add);
            }
        }
        if (ids.size() == before) {
            pagesWithoutNews++;
        }
        return ids.size() > before;
    }

    int count() {
        return ids.size();
    }

    int pagesWithoutNews() {
        return pagesWithoutNews;
    }

    boolean hasHandle(String handle) {
        return handles.contains(ShopText.id(handle));
    }

    private static Optional<String> handle(JsonEntry entry) {
        Matcher handle = HANDLE.matcher(entry.json());
        try {
            return handle.find() ? Optional.of(unquoted(handle.group(1))) : Optional.empty();
        } catch (Unreadable notText) {
            return Optional.empty();
        }
    }

    private static String unquoted(String json) {
        return json.indexOf('\\') < 0
                ? json.substring(1, json.length() - 1)
                : Json.tree(json).asString();
    }
}
