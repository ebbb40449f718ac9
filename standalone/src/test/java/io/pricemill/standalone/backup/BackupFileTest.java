package io.pricemill.standalone.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.kit.sql.StoredFormat;
import io.pricemill.model.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A restore begins only with a file that has opened, so all of these are refused before anything is written. */
class BackupFileTest {
    private static final int TRIES = 300;
    private static final String HISTORY = "matcher/history.copy";

    private final Random random = new Random(1);
    private Path sound;
    private Path file;

    @BeforeEach
    void takeASoundBackup(@TempDir Path folder) throws IOException {
        sound = Fixture.oldest().file();
        file = folder.resolve("backup.zip");
        new Forgery(sound).writeTo(file);
        BackupFile.open(file, () -> {}).close();
    }

    @Test
    void oneWrongBitAnywhereIsFound() throws IOException {
        byte[] whole = Files.readAllBytes(sound);
        for (int tried = 0; tried < TRIES; tried++) {
            byte[] bytes = whole.clone();
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            Files.write(file, bytes);
            assertRefused("is damaged", "Nothing was restored");
        }
    }

    @Test
    void aFileThatIsCutShortOrHasGrownIsRefused() throws IOException {
        byte[] whole = Files.readAllBytes(sound);
        for (int length : new int[] {0, 1, whole.length / 2, whole.length - 65, whole.length - 1, whole.length + 1}) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertRefused("is damaged");
        }
    }

    @Test
    void entriesMustBeThoseOfTheManifest() throws IOException {
        new Forgery(sound).without(HISTORY).writeTo(file);
        assertRefused("it lacks " + HISTORY);

        new Forgery(sound).with(HISTORY, "other rows".getBytes(UTF_8)).writeTo(file);
        assertRefused("the checksum of " + HISTORY);

        new Forgery(sound).with("../pricemill.yml", new byte[1]).writeTo(file);
        assertRefused("../pricemill.yml does not belong in it");

        new Forgery(sound).without(Manifest.ENTRY).writeTo(file);
        assertRefused("it has no manifest");

        new Forgery(sound).changing("/parts/0", part -> part.remove("table")).writeTo(file);
        assertRefused("its manifest cannot be read");

        new Forgery(sound).changing("", all -> all.withArray("parts").addNull()).writeTo(file);
        assertRefused("its manifest cannot be read");
    }

    @Test
    void aNewerFileSchemaOrEventIsRefusedAsNewer() throws IOException {
        new Forgery(sound)
                .changing("", manifest -> manifest.removeAll().put("format", 2))
                .writeTo(file);
        assertRefused("is from a newer Pricemill", "the file's format is 2");

        new Forgery(sound)
                .changing("/schemas/1", schema -> schema.put("migration", StoredFormat.CURRENT + 1))
                .writeTo(file);
        assertRefused("is from a newer Pricemill", "its format is " + (StoredFormat.CURRENT + 1));

        new Forgery(sound)
                .changing("/schemas/1/events/0", shape -> shape.put("version", 99))
                .writeTo(file);
        assertRefused("is from a newer Pricemill", "version 99 of the event");
    }

    private void assertRefused(String... words) {
        assertThatThrownBy(() -> BackupFile.open(file, () -> {}).close())
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll(words);
    }
}
