package io.pricemill.fuzzing;

import io.pricemill.platforms.Platforms;

/** Sitemaps and their indexes give distinct web addresses, or a reason. */
public final class SitemapsFuzzer {
    private SitemapsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        OneAnswerShop.crawl(Platforms.named("sitemap").orElseThrow(), input);
    }
}
