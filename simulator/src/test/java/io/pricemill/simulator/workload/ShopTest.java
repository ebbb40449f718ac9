package io.pricemill.simulator.workload;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ShopTest {
    private final List<Shop> small = Shop.nineteen(0.05);

    @Test
    void theWorkloadHasItsStatedSize() {
        assertThat(Shop.nineteen(1).stream().collect(groupingBy(Shop::platform, summingInt(Shop::size))))
                .isEqualTo(Map.of(Platform.SHOPIFY, 96_000, Platform.WOOCOMMERCE, 40_000, Platform.SITEMAP, 4000));
        assertThat(small.stream().flatMap(shop -> shop.listings().stream()).flatMap(one -> one.offers(0).stream()))
                .hasSize(236_000 / 20);
    }

    @Test
    void neighboursShareHalfOfTheirRange() {
        for (int place = 1; place < small.size(); place++) {
            Set<Integer> before = products(small.get(place - 1));
            Set<Integer> own = products(small.get(place));
            assertThat(own.stream().filter(before::contains)).hasSize(own.size() / 2);
        }
    }

    @Test
    void eachRoundChangesThePricesOfAnotherTwoPercent() {
        List<Listing> listings = small.get(0).listings();
        for (int round : List.of(1, 2, 51, 730)) {
            List<Listing> changed = listings.stream()
                    .filter(listing -> !listing.offers(round).equals(listing.offers(round - 1)))
                    .toList();
            assertThat(changed)
                    .hasSize(listings.size() / 50)
                    .allMatch(listing -> listing.changesIn(round))
                    .noneMatch(listing -> listing.changesIn(round + 1));
        }
    }

    private static Set<Integer> products(Shop shop) {
        return shop.listings().stream()
                .flatMap(listing -> listing.offers(0).stream())
                .map(Offer::product)
                .collect(toSet());
    }
}
