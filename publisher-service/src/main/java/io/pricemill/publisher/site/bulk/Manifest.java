package io.pricemill.publisher.site.bulk;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Public format: {@code data/v1/manifest.json}, the way into the data.
 *
 * @param products how many products the shards hold
 * @param shards their addresses relative to the manifest, in the order of product ids
 * @param redirects likewise, the files that lead from merged ids to their products
 */
record Manifest(String build, @Nullable Instant dataAt, long products, List<String> shards, List<String> redirects) {}
