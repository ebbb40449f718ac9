package io.pricemill.publisher.site.data;

import io.pricemill.publisher.site.output.EntryWriter;
import io.pricemill.publisher.site.output.Field;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;

/** Writes entries, which come in id order, to the file numbered {@code id / span}. A change touches only its own file. */
final class IdRangeFiles {

    private final SiteFolder folder;
    private final long span;
    private final EntryWriter json = new EntryWriter();
    private long number;

    IdRangeFiles(SiteFolder folder, long span) {
        this.folder = folder;
        this.span = span;
    }

    static String nameOf(long number) {
        return number + ".json";
    }

    long span() {
        return span;
    }

    /** The caller then writes one object. */
    EntryWriter startEntry(long id) throws IOException {
        if (id / span != number) {
            flush();
            number = id / span;
        }
        if (json.isEmpty()) {
            json.startObject();
            json.name(Field.PRODUCTS).startArray();
        }
        return json;
    }

    void flush() throws IOException {
        if (!json.isEmpty()) {
            json.endArray();
            json.endObject();
            folder.write(nameOf(number), json.take());
        }
    }
}
