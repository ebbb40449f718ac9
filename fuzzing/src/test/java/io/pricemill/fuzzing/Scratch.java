package io.pricemill.fuzzing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One temporary file, for the readers that take a path. */
public final class Scratch {
    private static Path file;

    private Scratch() {}

    public static Path holding(byte[] content) throws IOException {
        if (file == null) {
            file = Files.createTempFile("pricemill-fuzz", null);
        }
        return Files.write(file, content);
    }
}
