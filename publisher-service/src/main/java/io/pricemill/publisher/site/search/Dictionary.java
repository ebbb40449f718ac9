package io.pricemill.publisher.site.search;

import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** A sorted map cut into files, so that a key, and all keys that start with it, are in one file or a few neighbours. */
record Dictionary<V>(SortedMap<String, V> entries, ToIntFunction<V> sizeOf, Function<V, Object> json) {

    /** A file, and the first key in it. */
    record Part(String first, String file) {}

    /** Files hold about {@code usualSize}, or more if there would be too many. A larger entry has one to itself. */
    List<Part> write(SiteFolder folder, int usualSize, int mostFiles) throws IOException {
        long total = entries.values().stream().mapToLong(sizeOf::applyAsInt).sum();
        // Any two neighbours together exceed the limit.
        long limit = Math.max(usualSize, 2 * total / mostFiles);
        List<Part> parts = new ArrayList<>();
        Map<String, Object> part = new LinkedHashMap<>();
        long size = 0;
        for (Map.Entry<String, V> entry : entries.entrySet()) {
            int added = sizeOf.applyAsInt(entry.getValue());
            if (!part.isEmpty() && size + added > limit) {
                parts.add(writePart(folder, part));
                part.clear();
                size = 0;
            }
            part.put(entry.getKey(), json.apply(entry.getValue()));
            size += added;
        }
        if (!part.isEmpty()) {
            parts.add(writePart(folder, part));
        }
        return parts;
    }

    private static Part writePart(SiteFolder folder, Map<String, Object> part) throws IOException {
        return new Part(part.keySet().iterator().next(), folder.writeImmutableJson(SearchFiles.FOLDER, part));
    }
}
