package io.pricemill.publisher.site.history;

import io.pricemill.kit.catalogue.RunDigest;
import java.io.Closeable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.ObjectReader;

/** Finds rendered histories in an earlier build. Whatever is missing or damaged, there or in the notes, is not found. */
public final class EarlierNotes implements Closeable {

    private static final Logger LOG = LoggerFactory.getLogger(EarlierNotes.class);
    private static final ObjectReader NOTE = Note.MAPPER.readerFor(Note.class);

    private final LongFunction<Optional<byte[]>> productFiles;
    private List<RunDigest> runs = List.of();
    private @Nullable JsonParser notes;
    private @Nullable Note next;
    private long loadedFile = -1;
    private byte[] loaded = new byte[0];

    /** @param productFiles the earlier build's, by number */
    public EarlierNotes(Path file, LongFunction<Optional<byte[]>> productFiles) {
        this.productFiles = productFiles;
        if (!Files.exists(file)) {
            return;
        }
        try {
            notes = Note.MAPPER.createParser(file);
            Note.Heading heading = Note.MAPPER.readValue(notes, Note.Heading.class);
            if (heading.program() == Note.PROGRAM) {
                runs = List.copyOf(heading.runs());
                advance();
            }
        } catch (RuntimeException e) {
            giveUp(e);
        }
    }

    /** The state of the history that they were rendered from. */
    List<RunDigest> runs() {
        return runs;
    }

    /** Ask in id order. */
    Optional<ProductHistory.Rendered> find(long product, long members) {
        try {
            while (next != null && next.product() < product) {
                advance();
            }
            return next != null && next.product() == product ? follow(next, members) : Optional.empty();
        } catch (RuntimeException e) {
            giveUp(e);
            return Optional.empty();
        }
    }

    private Optional<ProductHistory.Rendered> follow(Note note, long members) {
        if (note.file() != loadedFile) {
            loaded = productFiles.apply(note.file()).orElse(new byte[0]);
            loadedFile = note.file();
        }
        if ((long) note.offset() + note.length() > loaded.length) {
            return Optional.empty();
        }
        byte[] json = Arrays.copyOfRange(loaded, note.offset(), note.offset() + note.length());
        var history = new ProductHistory.Rendered(members, json, note.packedTrends());
        return history.seal() == note.seal() ? Optional.of(history) : Optional.empty();
    }

    private void advance() {
        next = notes == null || notes.nextToken() == null ? null : NOTE.readValue(notes);
    }

    private void giveUp(RuntimeException damage) {
        LOG.info("The notes on the last build cannot be read, so history is rendered afresh: {}", damage.toString());
        next = null;
    }

    @Override
    public void close() {
        if (notes != null) {
            notes.close();
        }
    }
}
