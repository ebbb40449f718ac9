package io.pricemill.kit.settings;

import org.jspecify.annotations.Nullable;

/** A watch as a form or a command line gives it, with the configuration's keys. A blank value is no value. */
public record WatchForm(
        @Nullable String product,
        @Nullable String brand,
        @Nullable String search,
        @Nullable String name,
        @Nullable String target,
        @Nullable String currency,
        @Nullable String drop,
        @Nullable String recordLow,
        @Nullable String restock) {}
