package io.pricemill.platforms.money;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads the word lists that lie beside these classes. */
final class Vocabulary {
    private Vocabulary() {}

    /** One way to write something, and what it stands for. */
    record Entry(String meaning, String spelling) {}

    static List<Entry> read(String file) {
        List<Entry> entries = new ArrayList<>();
        for (String line : text(file).lines().toList()) {
            if (!line.isBlank() && !line.startsWith("#")) {
                String[] cells = line.split("\t", 2);
                for (String spelling : cells[1].split("\\|", -1)) {
                    entries.add(new Entry(cells[0], spelling));
                }
            }
        }
        return entries;
    }

    private static String text(String file) {
        try (InputStream in = Objects.requireNonNull(Vocabulary.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
