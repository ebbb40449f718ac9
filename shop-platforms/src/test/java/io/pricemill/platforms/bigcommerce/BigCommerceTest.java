package io.pricemill.platforms.bigcommerce;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.ProductPagesContract;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BigCommerceTest extends ProductPagesContract {

    @Override
    protected Platform platform() {
        return new BigCommerce();
    }

    @Override
    protected String signs() {
        return "<meta name=platform content=bigcommerce.stencil>";
    }

    @Override
    protected String productAddress(int id) {
        return "/item-" + id;
    }

    @Override
    protected String productPage(Item item) {
        return page(item, "\"without_tax\":{\"value\":" + item.price() + "}");
    }

    private static String page(Item item, String prices) {
        return """
                <h1>%s</h1><input name=product_id value=%d>
                <script>var BCData = {"product_attributes":{"instock":true,"price":{%s}}};</script>
                """.formatted(Entities.escape(item.titleText()), item.id(), prices);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            greenroads-product.html.gz; 337 | CBD Relax Berries - (30ct) 300mg | 37.99 | - | USD | IN_STOCK
            sciencelab-product.html; 1675 | Sodium Hexametaphosphate Anhydrous | 108.00 | - | USD | IN_STOCK
            """)
    void aRecordedProductIsRead(String file, String summary) {
        assertThat(summaries(recorded("bigcommerce/" + file))).containsExactly(summary);
    }

    @Test
    void thePriceWithTaxIsWhatAShopperPays() {
        assertThat(summaries(readPage(page(Item.of(1), """
                "without_tax":{"value":10},"with_tax":{"value":12,"currency":"GBP"},
                "non_sale_price_without_tax":{"value":20},"non_sale_price_with_tax":{"value":24}"""))))
                .containsExactly("1 | Item 1 | 12.00 | 24.00 | GBP | IN_STOCK");
    }

    @Test
    void theMakersPartNumberIsToldFromTheSku() {
        assertThat(offers(recorded("bigcommerce/sciencelab-product.html")).get(0))
                .extracting(Offer::sku, Offer::mpn)
                .containsExactly("SLS3412", "S3412");
    }
}
