package io.pricemill.standalone.backup;

import com.fasterxml.jackson.annotation.Nulls;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.sql.StoredFormat;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A backup that has been checked whole. Its entries are only ever read as streams, so their names lead nowhere. */
public final class BackupFile implements AutoCloseable {
    private static final int LARGEST_MANIFEST = 4 << 20;
    private static final int LONGEST_NAME = 100;
    private static final JsonMapper WITHOUT_GAPS = Json.MAPPER
            .rebuild()
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .changeDefaultNullHandling(usual -> usual.withContentNulls(Nulls.FAIL))
            .build();

    private final Path path;
    private final ZipFile zip;
    private final Manifest manifest;

    private BackupFile(Path path, ZipFile zip) throws IOException {
        this.path = path;
        this.zip = zip;
        this.manifest = readManifest();
    }

    /** Reads all of the file, and refuses one that is damaged or from a newer release. */
    public static BackupFile open(Path path, Runnable checkStop) {
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new OperatorException("%s is not a file that you may read.".formatted(path));
        }
        ZipFile zip = null;
        try {
            zip = new ZipFile(path.toFile());
            var backup = new BackupFile(path, zip);
            backup.check(checkStop);
            zip = null;
            return backup;
        } catch (ZipException e) {
            throw damaged(path, "it is not a whole zip file");
        } catch (JacksonException e) {
            throw damaged(path, "its manifest cannot be read");
        } catch (IOException | IllegalArgumentException e) { // The latter is for a name that is not UTF-8.
            throw damaged(path, Failures.describe(e));
        } finally {
            IOUtils.closeQuietly(zip);
        }
    }

    /** The manifest, if the file has one that this release can read. Nothing else is checked. */
    static Optional<Manifest> peek(Path path) {
        if (!Files.isRegularFile(path)) {
            return Optional.empty();
        }
        try (var zip = new ZipFile(path.toFile())) {
            return Optional.of(new BackupFile(path, zip).manifest);
        } catch (IOException | IllegalArgumentException | JacksonException | OperatorException e) {
            return Optional.empty();
        }
    }

    public Manifest manifest() {
        return manifest;
    }

    /** Gives at most one byte more than the manifest promises, whatever the entry unpacks to. */
    InputStream read(Manifest.Part part) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(zip.getEntry(part.table().entry())))
                .setMaxCount(Math.max(part.bytes() + 1, 0))
                .get();
    }

    void requireUnchanged(Manifest.Part part, Tally found) {
        if (found.bytes() != part.bytes() || !found.sha256().equals(part.sha256())) {
            throw damaged(
                    path,
                    "the checksum of %s is wrong".formatted(shown(part.table().entry())));
        }
    }

    private Manifest readManifest() throws IOException {
        ZipEntry entry = zip.getEntry(Manifest.ENTRY);
        if (entry == null) {
            throw damaged(path, "it has no manifest");
        }
        try (InputStream text = zip.getInputStream(entry)) {
            JsonNode tree = Json.MAPPER.readTree(text.readNBytes(LARGEST_MANIFEST));
            // Before anything else, which a later format may change.
            long format = tree.path("format").asLong(0);
            if (format > Manifest.FORMAT) {
                throw StoredFormat.newer(
                        "The backup " + path,
                        "the file's format is %d, and this one reads up to %d".formatted(format, Manifest.FORMAT));
            }
            if (format < 1) {
                throw damaged(path, "its manifest names no format");
            }
            return WITHOUT_GAPS.treeToValue(tree, Manifest.class);
        }
    }

    private void check(Runnable checkStop) throws IOException {
        checkNames();
        try (FileChannel file = FileChannel.open(path)) {
            if (!Seal.isIntact(file, checkStop)) {
                throw damaged(path, "the file's checksum is wrong");
            }
        }
        for (Manifest.Schema schema : manifest.schemas()) {
            StoredFormat.requireKnown("The backup " + path, schema.migration());
            StoredFormat.requireKnown("The backup " + path, schema.events());
        }
        for (Manifest.Part part : manifest.parts()) {
            try (InputStream rows = read(part)) {
                requireUnchanged(part, Tally.of(rows, checkStop));
            }
        }
    }

    private void checkNames() {
        List<String> promised = Stream.concat(
                        manifest.parts().stream().map(part -> part.table().entry()), Stream.of(Manifest.ENTRY))
                .toList();
        List<String> present = zip.stream().map(ZipEntry::getName).toList();
        refuseAny(promised.stream().filter(name -> !present.contains(name)), "it lacks %s");
        refuseAny(present.stream().filter(name -> !promised.contains(name)), "%s does not belong in it");
        refuseAny(
                manifest.parts().stream()
                        .map(Manifest.Part::table)
                        .filter(table -> !Store.SCHEMAS.contains(table.schema()))
                        .map(Table::entry),
                "%s does not belong in it");
        refuseAny(
                manifest.schemas().stream()
                        .map(schema -> new Table(schema.service().code(), "events", List.of()).entry())
                        .filter(name -> !promised.contains(name)),
                "it lacks %s");
        if (manifest.schemas().isEmpty() || promised.size() != present.size()) {
            throw damaged(path, "its manifest does not match its entries");
        }
    }

    private void refuseAny(Stream<String> names, String problem) {
        names.findFirst().ifPresent(name -> {
            throw damaged(path, problem.replace("%s", shown(name)));
        });
    }

    static String shown(String name) {
        return PlainText.oneLine(name, LONGEST_NAME);
    }

    private static OperatorException damaged(Path path, String problem) {
        return new OperatorException(
                "%s is damaged, or is not a Pricemill backup: %s. Nothing was restored.".formatted(path, problem));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
