package io.pricemill.publisher.site.data;

import io.pricemill.model.money.Rate;
import io.pricemill.publisher.site.bulk.RedirectFile;
import io.pricemill.publisher.site.content.SiteShop;
import io.pricemill.publisher.site.search.SearchFiles;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * Public format: {@code data/v2/manifest.json}. It holds all that changes with every run, so that the other files need
 * not.
 *
 * @param rates by the currency that they convert from
 */
record DataManifest(
        String build,
        Instant publishedAt,
        @Nullable Instant dataAt,
        int products,
        long lastId,
        long cardSpan,
        long productSpan,
        @Nullable String currency,
        SortedMap<String, PublishedRate> rates,
        List<PublishedShop> shops,
        List<PublishedRedirects> redirects,
        SearchFiles search) {

    record PublishedRate(String worth, @Nullable LocalDate date, Rate.Source source) {
        static PublishedRate of(Rate rate) {
            return new PublishedRate(rate.worth().toPlainString(), rate.date(), rate.source());
        }
    }

    record PublishedShop(String id, String url, @Nullable Instant lastSuccess, int offers) {
        static PublishedShop of(SiteShop shop) {
            return new PublishedShop(shop.id(), shop.home(), shop.lastSuccess(), shop.offers());
        }
    }

    record PublishedRedirects(long first, String file) {
        static PublishedRedirects of(RedirectFile file) {
            return new PublishedRedirects(file.first(), "../v1/" + file.path());
        }
    }
}
