package io.pricemill.model.pages;

import io.pricemill.model.Coded;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A list page or a product page, with everything needed to read it on its own.
 *
 * @param platform the name of the platform that reads it
 * @param url the address that was asked for; for a product page, the same in every run
 * @param document the page itself; present only when it was fetched
 * @param companions other answers that complete it, such as its products' variations or the shop's currency
 * @param problem why the page failed, or the limit that deferred it
 * @param currency the shop's configured currency, which settles an amount such as {@code 5.000}; set when it is read
 * @param fetchedAt when the collector handed it over, which decides whether a dated sale is on; a product page
 *     may be read without it, since its reading is kept
 */
public record Page(
        String platform,
        Kind kind,
        String url,
        PageState state,
        @Nullable Document document,
        List<Document> companions,
        @Nullable String problem,
        @Nullable String currency,
        @Nullable Instant fetchedAt) {

    /** A list page holds whichever listings fall on it today; a product page always holds the same one. */
    public enum Kind implements Coded {
        LIST,
        PRODUCT
    }

    public static Page list(String platform, String url, Document document, List<Document> companions) {
        return new Page(platform, Kind.LIST, url, PageState.FETCHED, document, companions, null, null, null);
    }

    public static Page product(String platform, String url, Document document) {
        return new Page(platform, Kind.PRODUCT, url, PageState.FETCHED, document, List.of(), null, null, null);
    }

    public Page withCurrency(@Nullable String configured) {
        return new Page(platform, kind, url, state, document, companions, problem, configured, fetchedAt);
    }

    /** The bytes of all of its answers. */
    public long size() {
        long own = document == null ? 0 : document.body().length;
        return own
                + companions.stream()
                        .mapToLong(companion -> companion.body().length)
                        .sum();
    }

    public Page at(Instant moment) {
        return new Page(platform, kind, url, state, document, companions, problem, currency, moment);
    }

    public static Page unread(String platform, String url, PageState state, @Nullable String problem) {
        return new Page(platform, Kind.PRODUCT, url, state, null, List.of(), problem, null, null);
    }
}
