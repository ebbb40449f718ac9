package io.pricemill.fuzzing;

import io.pricemill.platforms.Platforms;
import java.util.List;

/** The walks of APIs, feeds and category pages. */
public final class ListsFuzzer {
    private static final List<String> PLATFORMS = List.of(
            "shopify",
            "woocommerce",
            "magento",
            "google-feed",
            "naver-ep",
            "categories",
            "cafe24",
            "godomall",
            "makeshop");

    private ListsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        PLATFORMS.forEach(name -> OneAnswerShop.crawl(Platforms.named(name).orElseThrow(), input));
    }
}
