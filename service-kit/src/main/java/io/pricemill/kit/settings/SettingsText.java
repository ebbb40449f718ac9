package io.pricemill.kit.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads the configuration file's text. */
final class SettingsText {
    static final String MINIMAL = """
            The smallest configuration is:

            contact: mailto:you@example.com
            shops:
              - id: my-shop
                url: https://shop.example""";

    private static final int MOST_BYTES = 1024 * 1024;
    private static final char UNDECODABLE = '\uFFFD';

    /** A pipe, as in {@code --config <(decrypt)}, gives its text once; a second read finds none, or waits for good. */
    private static final Map<Path, String> PIPED = new ConcurrentHashMap<>();

    private SettingsText() {}

    static String read(Path file) {
        return isPipe(file) ? PIPED.computeIfAbsent(file, SettingsText::text) : text(file);
    }

    private static boolean isPipe(Path file) {
        try {
            return Files.readAttributes(file, BasicFileAttributes.class).isOther();
        } catch (IOException e) {
            // A named pipe may be deleted once it is read.
            return PIPED.containsKey(file);
        }
    }

    private static String text(Path file) {
        byte[] bytes = bytes(file);
        if (bytes.length > MOST_BYTES) {
            throw new SettingsException(
                    file + " is larger than 1 MiB, the limit for a configuration. Check the path given to --config.");
        }
        try (Reader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
            var text = new StringWriter();
            reader.transferTo(text);
            return text.toString();
        } catch (IOException e) {
            String damaged = new String(bytes, UTF_8);
            Place place = Place.at(damaged, Math.max(0, damaged.indexOf(UNDECODABLE)));
            throw new SettingsException(place.report(file, "this is not UTF-8 text. Save the file as UTF-8."));
        }
    }

    private static byte[] bytes(Path file) {
        if (Files.isDirectory(file)) {
            throw new SettingsException(
                    file + " is a folder. Give --config the configuration file itself, such as pricemill.yml.");
        }
        try (InputStream input = Files.newInputStream(file)) {
            return input.readNBytes(MOST_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new SettingsException(
                    file + " does not exist. Create it, or name another file with --config. " + MINIMAL);
        } catch (AccessDeniedException e) {
            throw new SettingsException(file + " may not be read by this user. Check its owner and permissions.");
        } catch (IOException e) {
            throw new SettingsException(
                    file + " cannot be read (" + e.getMessage() + "). Check the path given to --config.");
        }
    }
}
