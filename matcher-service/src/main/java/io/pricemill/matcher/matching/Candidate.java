package io.pricemill.matcher.matching;

import org.jspecify.annotations.Nullable;

/** An offer to be grouped, with the product and reason that it has so far, if any. */
public record Candidate(
        String shop,
        String offer,
        Identity identity,
        @Nullable Long product,
        @Nullable String reason) {}
