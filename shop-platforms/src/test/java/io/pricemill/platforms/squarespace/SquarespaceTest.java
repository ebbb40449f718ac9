package io.pricemill.platforms.squarespace;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.platforms.Platform;
import io.pricemill.platforms.ProductPagesContract;
import io.pricemill.platforms.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SquarespaceTest extends ProductPagesContract {

    @Override
    protected Platform platform() {
        return new Squarespace();
    }

    @Override
    protected String signs() {
        return "<!-- Static.SQUARESPACE_CONTEXT -->";
    }

    @Override
    protected String productAddress(int id) {
        return "/shop/p/item-" + id;
    }

    @Override
    protected String productPage(Item item) {
        return page(item, "{\"id\":\"%d\",\"price\":{\"decimalValue\":%s}}".formatted(item.id(), item.price()));
    }

    private static String page(Item item, String variants) {
        return """
                <script>Static.SQUARESPACE_CONTEXT = {"item":{"id":"%d","title":%s},"product":{"variants":[%s]}};</script>
                """.formatted(item.id(), item.title(), variants);
    }

    @Test
    void aRecordedProductIsRead() {
        assertThat(summaries(recorded("squarespace/ghostwares-product.html.gz")))
                .singleElement()
                .asString()
                .endsWith("white speckle mug – single | 60.00 | - | AUD | OUT_OF_STOCK");
    }

    @ParameterizedTest
    @CsvSource({"true, 8", "false, 10"})
    void aSalePriceCountsOnlyDuringTheSale(boolean onSale, String paid) {
        Reading reading = readPage(page(Item.of(1), """
                {"id":"a","onSale":%s,"price":{"decimalValue":"10"},"salePrice":{"decimalValue":"8"}}
                """.formatted(onSale)));

        assertThat(offers(reading).get(0).price()).isEqualByComparingTo(paid);
    }
}
