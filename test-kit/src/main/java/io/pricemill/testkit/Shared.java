package io.pricemill.testkit;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** Recordings of real shops, which lie beside the checkout because they are not ours to distribute. */
public final class Shared {
    private Shared() {}

    /** The file or folder under {@code ../shared}. Without it the test is skipped, or fails where {@code CI=true}. */
    public static Path file(String relative) {
        // Maven sets the property; an IDE runs tests in the module's folder.
        Path checkout = Path.of(System.getProperty("pricemill.root", ".."));
        Path shared = checkout.toAbsolutePath().normalize().resolveSibling("shared");
        return existing(shared.resolve(relative), Boolean.parseBoolean(System.getenv("CI")));
    }

    static Path existing(Path file, boolean required) {
        if (Files.exists(file)) {
            return file;
        }
        if (required) {
            return Assertions.fail(file + " is missing, and CI may not skip the tests that read it");
        }
        return Assumptions.abort("Skipped: " + file + " is missing");
    }
}
