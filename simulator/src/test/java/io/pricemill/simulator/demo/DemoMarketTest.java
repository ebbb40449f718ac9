package io.pricemill.simulator.demo;

import static io.pricemill.simulator.Client.get;
import static io.pricemill.simulator.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.simulator.shops.Item;
import java.net.URI;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DemoMarketTest {

    @ParameterizedTest
    @EnumSource
    void aShopsRangeChangesButNeverByMuch(Retailer retailer) {
        IntSummaryStatistics sizes = IntStream.rangeClosed(0, DemoMarket.LAST_DAY)
                .map(day -> retailer.catalogue(day).size())
                .summaryStatistics();

        assertThat(sizes.getMin()).isBetween((int) (sizes.getMax() * 0.88), sizes.getMax() - 1);
    }

    @ParameterizedTest
    @EnumSource
    void aDayAlwaysLooksTheSameAndTheWeeksHaveSalesAndSellOuts(Retailer retailer) {
        List<Item.Variant> weeks = IntStream.rangeClosed(0, DemoMarket.LAST_DAY)
                .boxed()
                .flatMap(day -> retailer.catalogue(day).stream())
                .flatMap(item -> item.variants().stream())
                .toList();

        assertThat(retailer.catalogue(9)).isEqualTo(retailer.catalogue(9));
        assertThat(weeks)
                .anyMatch(variant -> !variant.inStock())
                .anyMatch(variant -> variant.listPrice() != null)
                .allMatch(variant ->
                        variant.listPrice() == null || variant.listPrice().compareTo(variant.price()) > 0);
    }

    @Test
    void theShopThatCostsARequestAPageIsSmall() {
        assertThat(Retailer.DAMSON.catalogue(DemoMarket.LAST_DAY).size()).isBetween(20, 30);
    }

    @Test
    void perfumesHaveDistinctNamesAndValidBarcodes() {
        assertThat(Perfume.all()).extracting(Perfume::name).doesNotHaveDuplicates();
        assertThat(Perfume.all().get(12).barcode(50)).isEqualTo("9520000120504");
    }

    @Test
    void theBlockedShopShowsUnderHalfOfItsRange() {
        try (var market = new DemoMarket()) {
            String id = market.block();
            URI url = market.shops().stream()
                    .filter(shop -> shop.id().equals(id))
                    .findFirst()
                    .orElseThrow()
                    .url();

            assertThat(json(get(url, "/products.json?limit=250&page=1"))
                            .path("products")
                            .size())
                    .isBetween(1, Retailer.BIRCH.catalogue(0).size() / 2);
            assertThat(get(url, "/products.json?limit=250&page=2").statusCode()).isEqualTo(403);
        }
    }
}
