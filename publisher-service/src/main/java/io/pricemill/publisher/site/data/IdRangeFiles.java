package io.pricemill.publisher.site.data;

import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes entries, which come in id order, to the file numbered {@code id / span}. A change touches only its own file. */
final class IdRangeFiles<T> {
    private final SiteFolder folder;
    private final long span;
    private final List<T> waiting = new ArrayList<>();
    private long number;

    record Content<T>(List<T> products) {}

    IdRangeFiles(SiteFolder folder, long span) {
        this.folder = folder;
        this.span = span;
    }

    long span() {
        return span;
    }

    void add(long id, T entry) throws IOException {
        if (id / span != number) {
            flush();
            number = id / span;
        }
        waiting.add(entry);
    }

    void flush() throws IOException {
        if (!waiting.isEmpty()) {
            folder.writeJson(number + ".json", new Content<>(waiting));
            waiting.clear();
        }
    }
}
