package io.pricemill.standalone.backup;

import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import io.pricemill.kit.codec.Json;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import tools.jackson.databind.node.ObjectNode;

/** A backup that is changed and sealed again, as a newer release or a person with an editor would leave it. */
final class Forgery {
    private final Map<String, byte[]> entries = new LinkedHashMap<>();

    Forgery(Path original) throws IOException {
        try (var zip = new ZipInputStream(Files.newInputStream(original))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), zip.readAllBytes());
            }
        }
    }

    Forgery with(String entry, byte[] content) {
        entries.put(entry, content);
        return this;
    }

    Forgery without(String entry) {
        entries.remove(entry);
        return this;
    }

    /** Changes the object at a JSON pointer into the manifest. */
    Forgery changing(String pointer, Consumer<ObjectNode> change) {
        var manifest = Json.MAPPER.readTree(entries.get(Manifest.ENTRY));
        change.accept((ObjectNode) manifest.at(pointer));
        return with(Manifest.ENTRY, Json.MAPPER.writeValueAsBytes(manifest));
    }

    Path writeTo(Path file) throws IOException {
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.setComment(Seal.BLANK);
            for (var entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        try (FileChannel sealed = FileChannel.open(file, READ, WRITE)) {
            Seal.apply(sealed, () -> {});
        }
        return file;
    }
}
