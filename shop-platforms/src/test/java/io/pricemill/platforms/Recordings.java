package io.pricemill.platforms;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Answers recorded from real shops. They are not part of the project; tests that need them skip without them. */
public final class Recordings {

    private Recordings() {}

    public static byte[] bytes(String name) {
        Path samples = Path.of(System.getProperty("pricemill.root")).resolveSibling("shared/samples");
        assumeTrue(Files.isDirectory(samples), "the recordings are not at " + samples);
        try {
            return Files.readAllBytes(samples.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] html(String name) {
        if (!name.endsWith(".gz")) {
            return bytes(name);
        }
        try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(bytes(name)))) {
            return unpacked.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a recorded page as a crawl would hand it over. */
    public static Reading read(Platform platform, Page.Kind kind, String name) {
        String url = MemoryShop.ORIGIN + "/recorded";
        var document = new Document(url, "text/html", html(name));
        return platform.read(
                kind == Page.Kind.LIST
                        ? Page.list(platform.name(), url, document, List.of())
                        : Page.product(platform.name(), url, document));
    }

    public static JsonNode json(String name) {
        return JsonMapper.shared().readTree(bytes(name));
    }
}
