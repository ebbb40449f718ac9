package io.pricemill.standalone.backup;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.OperatorException;
import java.io.IOException;
import java.io.InputStream;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.input.TeeInputStream;

/** Fills schemas that are at a backup's versions with its rows. */
record Loader(Store store, BackupFile backup, Consumer<String> notes, Runnable checkStop) {
    private record ForeignKey(String drop, String add) {}

    void load() throws IOException, SQLException {
        List<Manifest.Part> parts = partsWithATable();
        String tables = parts.stream().map(part -> part.table().sql()).collect(joining(", "));
        List<ForeignKey> keys = foreignKeys();
        store.begin();
        // Without them the order does not matter. Adding them again checks every row.
        keys.forEach(key -> store.execute(key.drop()));
        // Migrations fill some tables.
        store.execute("truncate " + tables);
        for (Manifest.Part part : parts) {
            copy(part);
        }
        keys.forEach(key -> store.execute(key.add()));
        backup.manifest().sequences().forEach(this::set);
        store.commit();
        store.execute("analyze " + tables);
    }

    /** The two differ only if someone added a table to the old database, or dropped one. */
    private List<Manifest.Part> partsWithATable() {
        List<Table> tables = store.tables();
        List<String> made = tables.stream().map(Table::title).toList();
        List<Manifest.Part> parts = backup.manifest().parts();
        List<String> saved = parts.stream().map(part -> part.table().title()).toList();
        saved.stream()
                .filter(table -> !made.contains(table))
                .forEach(table -> notes.accept(
                        "The table %s is not Pricemill's, and was left out.".formatted(BackupFile.shown(table))));
        made.stream()
                .filter(table -> !saved.contains(table))
                .forEach(table -> notes.accept("The backup has no table " + table + ". Run rebuild to fill it."));
        List<Manifest.Part> kept = parts.stream()
                .filter(part -> made.contains(part.table().title()))
                .toList();
        kept.forEach(part -> requireKnownColumns(part.table(), tables));
        return kept;
    }

    /** So every name that reaches a statement is one that the migrations made, whatever the file says. */
    private static void requireKnownColumns(Table saved, List<Table> made) {
        if (made.stream().noneMatch(saved::hasTheColumnsOf)) {
            throw new OperatorException(("The backup's table %s has other columns than Pricemill gives it."
                            + " Undo that change in the old database, and take a new backup.")
                    .formatted(saved.title()));
        }
    }

    private void copy(Manifest.Part part) throws IOException, SQLException {
        var tally = new Tally(checkStop);
        try (InputStream rows = new TeeInputStream(backup.read(part), tally)) {
            long loaded = store.copier().copyIn("copy " + part.table().sqlWithColumns() + " from stdin", rows);
            // The file may have changed since it was checked.
            backup.requireUnchanged(part, tally);
            if (loaded != part.rows()) {
                throw new OperatorException("The table %s got %d rows, but the backup promises %d."
                        .formatted(part.table().title(), loaded, part.rows()));
            }
        }
    }

    private List<ForeignKey> foreignKeys() {
        return store.jdbc()
                .sql("""
                        select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
                               format('alter table %s add constraint %I %s', conrelid::regclass, conname,
                                      pg_get_constraintdef(pg_constraint.oid)) as add
                        from pg_constraint join pg_namespace on pg_namespace.oid = connamespace
                        where contype = 'f' and nspname = any(?)
                        """)
                .param(Columns.array(Store.SCHEMAS))
                .query(ForeignKey.class)
                .list();
    }

    private void set(Manifest.Sequence sequence) {
        if (Store.SCHEMAS.contains(sequence.schema())) {
            store.jdbc()
                    .sql("select setval(to_regclass(?), ?)")
                    .params(Table.quoted(sequence.schema(), sequence.name()), sequence.last())
                    .query()
                    .listOfRows();
        }
    }
}
