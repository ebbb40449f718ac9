package io.pricemill.kit.settings;

import io.pricemill.model.recipes.Recipe;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * One shop, with its own overrides applied.
 *
 * @param platform null to detect it; {@link Recipe#PLATFORM} where the recipe has a list
 * @param currency used where the shop does not say
 * @param feed a product feed that is read in place of the shop's pages
 * @param encoding the character set of its pages or feed, where they declare none or a wrong one
 */
public record ShopSettings(
        String id,
        URI url,
        @Nullable String platform,
        @Nullable String currency,
        CrawlSettings crawl,
        GateSettings gate,
        @Nullable URI feed,
        @Nullable Recipe recipe,
        @Nullable String encoding) {

    /** A shop with neither a feed nor a recipe. */
    public ShopSettings(
            String id,
            URI url,
            @Nullable String platform,
            @Nullable String currency,
            CrawlSettings crawl,
            GateSettings gate) {
        this(id, url, platform, currency, crawl, gate, null, null, null);
    }

    /** The address at which a crawl starts. */
    public URI entry() {
        return feed == null ? url : feed;
    }
}
