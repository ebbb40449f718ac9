package io.pricemill.validator.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.runtime.CodeFingerprint;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.platforms.Reading;
import io.pricemill.validator.release.ReadPage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.codec.digest.MurmurHash3;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.SerializationFeature;

/**
 * Remembers what one shop's product pages said. A reading is used again only for the same bytes, recipe, currency and
 * program, so it is what reading them again would give. New ones are kept by {@link #save}.
 */
final class Readings {
    private static final long PROGRAM = CodeFingerprint.of("platforms", "model");

    /** Bounds the table to the pages that shops still list, and outlasts no upgrade of a library for long. */
    private static final String KEPT_FOR = "interval '7 days'";

    private static final ObjectWriter IN_ORDER = Json.MAPPER.writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);

    /** A batch's new readings wait in memory, outside any limit, so a page of hundreds of offers is read every time. */
    private static final long LARGEST_LOAD = 256 << 10;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Fresh(UUID digest, byte[] reading) {}

    private final JdbcClient jdbc;
    private final String shop;
    private final Map<UUID, Fresh> unsaved = new HashMap<>();

    Readings(JdbcClient jdbc, String shop) {
        this.jdbc = jdbc;
        this.shop = shop;
    }

    /** What {@link ReadPage#of} gives. */
    ReadPage read(Page page, @Nullable Recipe recipe) {
        Document document = page.document();
        // A list page of 250 products is seldom the same twice.
        if (page.kind() != Page.Kind.PRODUCT
                || document == null
                || !page.companions().isEmpty()) {
            return ReadPage.of(page, recipe);
        }
        UUID address = hash(page.url().getBytes(UTF_8));
        UUID digest = digest(page, document, recipe);
        Optional<Reading> known = find(address, digest);
        if (known.isPresent()) {
            return new ReadPage(page.kind(), page.url(), page.state(), known.get(), page.problem());
        }
        ReadPage read = ReadPage.of(timeless(page), recipe);
        if (read.load() <= LARGEST_LOAD) {
            unsaved.put(address, new Fresh(digest, Binary.write(read.reading())));
        }
        return read;
    }

    void save() {
        Columns.of(unsaved.entrySet())
                .add(Map.Entry::getKey)
                .add(entry -> entry.getValue().digest())
                .addBytes(entry -> entry.getValue().reading())
                .update(jdbc, """
                        insert into readings (shop, page, digest, reading)
                        select ?, * from unnest(?::uuid[], ?::uuid[], ?::bytea[])
                        on conflict (shop, page) do update
                        set digest = excluded.digest, reading = excluded.reading, read_at = excluded.read_at
                        """, shop);
        unsaved.clear();
    }

    static void pruneOld(JdbcClient jdbc) {
        jdbc.sql("delete from readings where read_at < now() - " + KEPT_FOR).update();
    }

    /** A reading that is kept must not depend on the hour. */
    private static Page timeless(Page page) {
        return new Page(
                page.platform(),
                page.kind(),
                page.url(),
                page.state(),
                page.document(),
                page.companions(),
                page.problem(),
                page.currency(),
                null);
    }

    private Optional<Reading> find(UUID address, UUID digest) {
        return jdbc.sql("select reading from readings where shop = ? and page = ? and digest = ?")
                .params(shop, address, digest)
                .query((row, number) -> Binary.read(row.getBytes("reading"), Reading.class))
                .optional();
    }

    private static UUID digest(Page page, Document document, @Nullable Recipe recipe) {
        List<@Nullable Object> inputs = Arrays.asList(
                PROGRAM,
                page.platform(),
                page.state(),
                page.currency(),
                IN_ORDER.writeValueAsString(recipe),
                document.url(),
                document.contentType(),
                hash(document.body()));
        return hash(Binary.write(inputs));
    }

    private static UUID hash(byte[] bytes) {
        long[] halves = MurmurHash3.hash128x64(bytes);
        return new UUID(halves[0], halves[1]);
    }
}
