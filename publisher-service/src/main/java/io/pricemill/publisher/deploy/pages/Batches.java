package io.pricemill.publisher.deploy.pages;

import java.util.ArrayList;
import java.util.List;

/** Divides files among upload requests. */
final class Batches {
    private static final int MOST_FILES = 2000;

    /** A fifth of what wrangler sends, so that a slow line finishes before Cloudflare's gateway gives up. */
    private static final long MOST_BYTES = 8L << 20;

    private Batches() {}

    /** A file that is larger than a batch goes alone. */
    static List<List<Asset>> of(List<Asset> assets) {
        List<List<Asset>> batches = new ArrayList<>();
        List<Asset> batch = new ArrayList<>();
        long bytes = 0;
        for (Asset asset : assets) {
            if (batch.isEmpty() || batch.size() == MOST_FILES || bytes + asset.size() > MOST_BYTES) {
                batch = new ArrayList<>();
                batches.add(batch);
                bytes = 0;
            }
            batch.add(asset);
            bytes += asset.size();
        }
        return batches;
    }
}
