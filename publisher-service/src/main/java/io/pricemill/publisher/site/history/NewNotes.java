package io.pricemill.publisher.site.history;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.util.Objects.requireNonNull;

import io.pricemill.kit.catalogue.RunDigest;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.databind.SequenceWriter;

/** Notes where a build puts each history, for the next. Nothing is synced, since no note is believed unchecked. */
public final class NewNotes implements HistoryPlaces, Closeable {

    private final Path file;
    private final Path draft;
    private final SequenceWriter notes;

    /** @param runs the state of the history that the build shows */
    public NewNotes(Path file, List<RunDigest> runs) throws IOException {
        this.file = file;
        draft = file.resolveSibling(file.getFileName() + ".new");
        Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
        notes = Note.MAPPER.writer().writeValues(Files.newOutputStream(draft));
        write(new Note.Heading(Note.PROGRAM, runs));
    }

    @Override
    public void placed(long product, ProductHistory.Rendered history, long fileNumber, int offset) throws IOException {
        write(new Note(product, fileNumber, offset, history.json().length, history.packedTrends(), history.seal()));
    }

    /** Closes the earlier notes first, since Windows does not replace a file that is open. */
    public void replace(EarlierNotes earlier) throws IOException {
        earlier.close();
        close();
        Files.move(draft, file, ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            notes.close();
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }

    private void write(Object value) throws IOException {
        try {
            notes.write(value);
        } catch (JacksonIOException e) {
            throw e.getCause();
        }
    }
}
