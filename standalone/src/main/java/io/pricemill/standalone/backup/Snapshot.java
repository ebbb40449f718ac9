package io.pricemill.standalone.backup;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.runtime.Version;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.StoredFormat;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Every table as it was at one moment. The services go on writing meanwhile. */
final class Snapshot {
    private static final int BUFFER_BYTES = 64 << 10;

    private final Store store;
    private final List<Table> tables;
    private final Runnable checkStop;

    private Snapshot(Store store, List<Table> tables, Runnable checkStop) {
        this.store = store;
        this.tables = tables;
        this.checkStop = checkStop;
    }

    /** It lasts until the store's connection is closed. */
    static Snapshot take(Store store, Runnable checkStop) throws SQLException {
        StoredFormat.requireUsable(store.jdbc());
        if (!Database.has(store.jdbc(), "pricemill.installation")) {
            throw new OperatorException("There is no data in this database. Crawl first with run --once.");
        }
        List<Table> tables = store.tables();
        store.begin();
        store.execute("set transaction isolation level repeatable read, read only");
        // Before the first query, which fixes the moment: a table that was rewritten after it would seem empty.
        store.execute(tables.stream().map(Table::sql).collect(joining(", ", "lock table ", " in access share mode")));
        if (!store.tables().equals(tables) || StoredFormat.isBeingRestored(store.jdbc())) {
            throw new OperatorException("The tables were being changed, as by an upgrade. Run backup again.");
        }
        return new Snapshot(store, tables, checkStop);
    }

    String installation() {
        return store.jdbc()
                .sql("select id from pricemill.installation")
                .query(String.class)
                .single();
    }

    /** Writes a zip whose {@link Seal} is blank, and closes the stream. */
    Manifest writeTo(OutputStream out) throws IOException, SQLException {
        try (var zip = new ZipOutputStream(new BufferedOutputStream(out, BUFFER_BYTES))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.setComment(Seal.BLANK);
            List<Manifest.Part> parts = new ArrayList<>();
            for (Table table : tables) {
                parts.add(copy(table, zip));
            }
            var manifest = new Manifest(
                    Manifest.FORMAT, Version.current(), moment(), installation(), schemas(), parts, store.sequences());
            zip.putNextEntry(new ZipEntry(Manifest.ENTRY));
            zip.write(Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(manifest));
            return manifest;
        }
    }

    private Manifest.Part copy(Table table, ZipOutputStream zip) throws IOException, SQLException {
        zip.putNextEntry(new ZipEntry(table.entry()));
        var tally = new Tally(zip, checkStop);
        var buffer = new BufferedOutputStream(tally, BUFFER_BYTES);
        long rows = store.copier().copyOut("copy " + table.sqlWithColumns() + " to stdout", buffer);
        buffer.flush();
        return new Manifest.Part(table, rows, tally.bytes(), tally.sha256());
    }

    private Instant moment() {
        return store.jdbc()
                .sql("select date_trunc('second', now()) as moment")
                .query((row, number) -> Times.read(row, "moment"))
                .single();
    }

    private List<Manifest.Schema> schemas() {
        List<Manifest.Schema> schemas = new ArrayList<>();
        for (Service service : Service.values()) {
            StoredFormat.versionOf(store.jdbc(), service)
                    .ifPresent(version -> schemas.add(
                            new Manifest.Schema(service, version, StoredFormat.shapesIn(store.jdbc(), service))));
        }
        return schemas;
    }
}
