package io.pricemill.publisher.site.content;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.settings.SiteSettings;
import io.pricemill.model.money.Exchange;
import io.pricemill.model.offers.ShopOffer;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * What holds for a whole build.
 *
 * @param shops by id, in the order of the configuration
 */
public record Edition(
        String build, Instant publishedAt, SiteSettings settings, Exchange exchange, Map<String, SiteShop> shops) {

    /** The end of the newest released run. */
    public Optional<Instant> dataAt() {
        return shops.values().stream()
                .map(SiteShop::lastSuccess)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder());
    }

    /** When each shop was first read, if it has been. */
    public Map<String, Instant> firstSightings() {
        return shops.values().stream()
                .filter(shop -> shop.firstSuccess() != null)
                .collect(toMap(SiteShop::id, SiteShop::firstSuccess));
    }

    public SiteShop shopOf(ShopOffer offer) {
        return requireNonNull(shops.get(offer.shop()), offer.shop());
    }

    /**
     * When an offer was seen, unless that was in its shop's last run. Leaving that out keeps a file the same for as
     * long as its prices are.
     */
    public Optional<Instant> earlierSighting(ShopOffer offer) {
        return Optional.of(offer.seenAt())
                .filter(seen -> !seen.equals(shopOf(offer).lastSuccess()));
    }

    /** The public address of a path of the site, if the site has one. */
    public Optional<String> addressOf(String path) {
        return Optional.ofNullable(settings.url()).map(url -> url + path);
    }
}
