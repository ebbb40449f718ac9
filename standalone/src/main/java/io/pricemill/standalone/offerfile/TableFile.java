package io.pricemill.standalone.offerfile;

import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.platforms.reading.Encodings;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Table;
import io.pricemill.standalone.reading.SavedFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** Opens a file that holds a table, and words whatever keeps it from being read. */
final class TableFile {
    private static final int MAX_MEBIBYTES = 2000;
    private static final int MAX_BYTES = MAX_MEBIBYTES << 20;
    private static final int SIGNATURE_BYTES = 4;
    private static final int OPENING_LENGTH = 64 << 10;

    /** Reads a table, or throws {@link Refusal} or {@link Unreadable}. */
    interface Reading<T> {
        T of(Table.Text text) throws IOException;
    }

    private TableFile() {}

    /** Throws {@link OperatorException} unless every row can be read. */
    static <T> T read(Path file, Charset charset, Reading<T> reading) {
        try {
            return reading.of(text(file, charset));
        } catch (Refusal refusal) {
            throw cannotRead(file, refusal.reason());
        } catch (Unreadable flaw) {
            throw cannotRead(file, flaw.problem());
        } catch (UncheckedIOException failure) {
            throw cannotRead(file, Failures.describe(failure));
        } catch (IOException failure) {
            throw cannotRead(file, FileTrouble.describe(failure));
        }
    }

    /** The start of the text, in which to find the header. {@code expected} says which columns are needed. */
    static String opening(Table.Text text, String expected) throws IOException {
        char[] letters = new char[OPENING_LENGTH];
        String opening;
        try (Reader reader = text.open()) {
            opening = new String(letters, 0, IOUtils.read(reader, letters));
        }
        if (opening.isBlank()) {
            throw new Refusal("it is empty. " + expected);
        }
        if (opening.lines().findFirst().orElse("").contains("\0")) {
            throw new Refusal("it is not plain text. Unpack it if it is compressed;"
                    + " if it is UTF-16, add --encoding utf-16le");
        }
        return opening;
    }

    private static Table.Text text(Path file, Charset charset) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        try (InputStream source = Files.newInputStream(file)) {
            if (Files.isRegularFile(file)) {
                check(Files.size(file), source.readNBytes(SIGNATURE_BYTES));
                return () -> Encodings.reader(Files.newInputStream(file), charset);
            }
            // A pipe can be read only once.
            byte[] piped = source.readNBytes(MAX_BYTES + 1);
            check(piped.length, piped);
            return () -> Encodings.reader(piped, charset);
        }
    }

    private static void check(long size, byte[] opening) throws IOException {
        if (size > MAX_BYTES) {
            throw new IOException("it holds more than the limit of " + MAX_MEBIBYTES + " MiB");
        }
        SavedFile.refuseWorkbook(opening);
    }

    private static OperatorException cannotRead(Path file, String why) {
        return new OperatorException("Cannot read " + file + ": " + why + ".");
    }
}
