package io.pricemill.publisher.site;

import io.pricemill.kit.settings.SiteSettings;
import io.pricemill.model.offers.Product;
import io.pricemill.model.products.Redirect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;

/** Writes one build of the site. The same arguments give the same bytes. */
public final class SiteRenderer {
    public static final String STATUS_FILE = "status.json";

    private SiteRenderer() {}

    /** Reads {@code products}, which come in id order, once, and never holds more than one file's worth. */
    public static void render(
            Path emptyFolder,
            SiteSettings settings,
            SiteStatus status,
            Iterator<Product> products,
            Iterator<Redirect> redirects)
            throws IOException {
        Path data = Files.createDirectories(emptyFolder.resolve("data/v1"));
        var shards = new ShardWriter(data, ShardLimits.STATIC_HOSTING);
        long count = 0;
        while (products.hasNext()) {
            shards.add(PublishedProduct.of(products.next()));
            count++;
        }
        var manifest = new Manifest(
                status.build(), status.dataAt(), count, shards.finish(), RedirectFiles.write(data, redirects));
        Files.write(data.resolve("manifest.json"), SiteJson.bytes(manifest));
        Pages.write(emptyFolder, settings, count == 0);
        Files.write(emptyFolder.resolve(STATUS_FILE), SiteJson.bytes(status));
    }
}
