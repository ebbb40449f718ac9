package io.pricemill.platforms.magento;

import static io.pricemill.platforms.MemoryShop.offers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.pages.Page;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.PartedPlatformContract;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Recordings;
import io.pricemill.platforms.crawling.ShopAddress;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class MagentoTest extends PartedPlatformContract {

    private static final ShopAddress ROOT = ShopAddress.of(URI.create(MemoryShop.ORIGIN));

    @Override
    protected Platform platform() {
        return new Magento();
    }

    @Override
    protected String partAddress(int part) {
        return Queries.products(ROOT, null, part).toString();
    }

    @Override
    protected void stock(MemoryShop shop, String folder, List<List<Item>> parts) {
        ShopAddress address = ShopAddress.of(shop.shopUrl());
        int total = parts.stream().mapToInt(List::size).sum();
        shop.serve(Queries.products(address, null, 1).toString(), answer(List.of(), 0, 0));
        for (int part = 1; part <= parts.size(); part++) {
            shop.serve(
                    Queries.products(address, null, part).toString(), answer(parts.get(part - 1), total, parts.size()));
        }
    }

    private static String answer(List<Item> items, int total, int pages) {
        String entries = items.stream()
                .map(item -> """
                        {"sku":"%d","name":%s,"price_range":{"minimum_price":{"final_price":{"value":%s}}}}
                        """.formatted(item.id(), item.title(), item.price()))
                .collect(Collectors.joining(","));
        return """
                {"data":{"products":{"total_count":%d,"page_info":{"total_pages":%d},"items":[%s]}}}
                """.formatted(total, pages, entries);
    }

    @Test
    void everyPriceOfARecordedAnswerIsRead() {
        String file = "magento/labproservices-graphql-products.json";
        List<Double> recorded = Recordings.json(file)
                .at("/data/products/items")
                .valueStream()
                .map(item ->
                        item.at("/price_range/minimum_price/final_price/value").doubleValue())
                .toList();

        assertThat(offers(Recordings.read(platform(), Page.Kind.LIST, file)))
                .extracting(offer -> offer.price().doubleValue())
                .containsExactlyElementsOf(recorded);
    }

    @Test
    void pastTheSearchWindowCategoriesSupplyTheRest() {
        MemoryShop shop = pastTheWindow()
                .serve(Queries.categories(ROOT).toString(), """
                        {"data":{"categoryList":[{"id":2,"children":[{"id":3}]}]}}""")
                .serve(Queries.products(ROOT, 3, 1).toString(), answer(Item.range(9_990, 10_020), 31, 1));

        assertThat(shop.crawl(platform()).listings().stream().map(Listing::id).distinct())
                .hasSize(10_020);
    }

    @Test
    void theSearchWindowIsNotTheEnd() {
        assertThatThrownBy(() -> platform().list(pastTheWindow()))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("platform: magento-pages");
    }

    private MemoryShop pastTheWindow() {
        MemoryShop shop = new MemoryShop();
        for (int page = 1; page <= 100; page++) {
            shop.serve(partAddress(page), answer(Item.range(page * 100 - 99, page * 100), 10_020, 101));
        }
        return shop.serve(partAddress(101), "{\"errors\":[{\"message\":\"Result window is too large\"}]}");
    }
}
