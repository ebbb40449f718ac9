package io.pricemill.kit.settings;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * One shop, with its own overrides applied.
 *
 * @param platform null to detect it
 * @param currency used where the shop does not say
 */
public record ShopSettings(
        String id,
        URI url,
        @Nullable String platform,
        @Nullable String currency,
        CrawlSettings crawl,
        GateSettings gate) {}
