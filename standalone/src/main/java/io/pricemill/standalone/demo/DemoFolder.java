package io.pricemill.standalone.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.simulator.demo.DemoMarket;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** The demo's data folder. Each demo starts afresh, so it uses only a folder that is empty or is marked as its own. */
public record DemoFolder(Path root) {
    private static final String MARK = ".pricemill-demo";

    public void mark() throws IOException {
        if (Files.exists(root.resolve(MARK))) {
            return;
        }
        String[] entries = root.toFile().list();
        if (Files.exists(root) && (entries == null || entries.length > 0)) {
            throw new UsageException(
                    "The demo replaces the data in its folder, and %s is in use. Give --data a new or empty folder."
                            .formatted(root));
        }
        Files.createDirectories(root);
        Files.createFile(root.resolve(MARK));
    }

    public Path writeConfiguration(DemoMarket market, URI discord, URI ecb) throws IOException {
        var text = new StringBuilder("""
                # Written by the demo. These shops are made up, and answer only while it runs.
                contact: mailto:demo@example.com
                crawl:
                  delay: 0s
                site:
                  title: Demo, made-up prices
                alerts:
                  discord: %s
                rates:
                  ecb: %s
                shops:
                """.formatted(discord, ecb));
        for (DemoMarket.Shop shop : market.shops()) {
            text.append("  - id: %s\n    url: %s\n".formatted(shop.id(), shop.url()));
        }
        return Files.writeString(root.resolve("pricemill.yml"), text, UTF_8);
    }
}
