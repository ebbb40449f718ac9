package io.pricemill.publisher.site.bulk;

import io.pricemill.model.offers.Product;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.util.List;

/** Writes the shards and their manifest, unless the settings leave them out. */
public final class BulkData {
    public static final String FOLDER = "data/v1";

    private final SiteFolder folder;
    private final Edition edition;
    private final ShardWriter shards;
    private long products;

    public BulkData(SiteFolder site, Edition edition) {
        this.edition = edition;
        folder = site.below(FOLDER);
        shards = new ShardWriter(folder, ShardLimits.STATIC_HOSTING);
    }

    public void add(Product product) throws IOException {
        if (edition.settings().bulkData()) {
            shards.add(PublishedProduct.of(product));
            products++;
        }
    }

    public void finish(List<RedirectFile> redirects) throws IOException {
        if (!edition.settings().bulkData()) {
            return;
        }
        List<String> redirectPaths = redirects.stream().map(RedirectFile::path).toList();
        var manifest =
                new Manifest(edition.build(), edition.dataAt().orElse(null), products, shards.finish(), redirectPaths);
        folder.writeJson("manifest.json", manifest);
    }
}
