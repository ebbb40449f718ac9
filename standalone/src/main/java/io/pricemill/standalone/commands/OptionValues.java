package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.platforms.reading.ShopText;
import org.jspecify.annotations.Nullable;

/** Checks the values of options that several commands take. */
final class OptionValues {
    private OptionValues() {}

    static @Nullable String currency(@Nullable String currency) {
        String code = ShopText.currency(currency);
        if (currency != null && code == null) {
            throw new UsageException("--currency must be an ISO 4217 code, such as USD or KRW.");
        }
        return code;
    }

    static int limit(int limit) {
        if (limit < 1) {
            throw new UsageException("--limit must be 1 or more.");
        }
        return limit;
    }
}
