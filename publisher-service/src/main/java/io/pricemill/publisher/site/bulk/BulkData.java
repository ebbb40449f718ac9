package io.pricemill.publisher.site.bulk;

import io.pricemill.model.offers.Product;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.util.List;

/** Writes the shards and their manifest. */
public final class BulkData {
    public static final String FOLDER = "data/v1";

    private final SiteFolder folder;
    private final ShardWriter shards;
    private long products;

    public BulkData(SiteFolder site) {
        folder = site.below(FOLDER);
        shards = new ShardWriter(folder, ShardLimits.STATIC_HOSTING);
    }

    public void add(Product product) throws IOException {
        shards.add(PublishedProduct.of(product));
        products++;
    }

    public void finish(Edition edition, List<RedirectFile> redirects) throws IOException {
        List<String> redirectPaths = redirects.stream().map(RedirectFile::path).toList();
        var manifest =
                new Manifest(edition.build(), edition.dataAt().orElse(null), products, shards.finish(), redirectPaths);
        folder.writeJson("manifest.json", manifest);
    }
}
