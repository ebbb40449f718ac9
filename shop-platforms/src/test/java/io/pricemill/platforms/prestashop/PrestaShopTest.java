package io.pricemill.platforms.prestashop;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.platforms.Platform;
import io.pricemill.platforms.ProductPagesContract;
import io.pricemill.platforms.Reading;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrestaShopTest extends ProductPagesContract {

    @Override
    protected Platform platform() {
        return new PrestaShop();
    }

    @Override
    protected String signs() {
        return "<script>var prestashop = {\"currency\":{\"iso_code\":\"EUR\"}};</script>";
    }

    @Override
    protected String productAddress(int id) {
        return "/tea/item.html?id=" + id;
    }

    @Override
    protected String productPage(Item item) {
        String state =
                "{\"id_product\":%d,\"name\":%s,\"price_amount\":%s}".formatted(item.id(), item.title(), item.price());
        return "<div id=product-details data-product=\"" + Entities.escape(state) + "\"></div>";
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            esprit-barbecue; 8866 | Barbecue charbon inox 1600 - Martinsen | 149.00 | 199.00 | EUR | IN_STOCK
            lesraffineurs; 5134-16390 | Diffuseur à flamme intérieur & extérieur – Petit - 21 cm | 79.00 | - | EUR | IN_STOCK
            """)
    void aRecordedProductIsRead(String shop, String summary) {
        assertThat(summaries(recorded("prestashop/" + shop + "-product.html.gz")))
                .containsExactly(summary);
    }

    @Test
    void aRecordedCategoryIsNoProduct() {
        assertThat(recorded("prestashop/esprit-barbecue-list.html.gz")).isEqualTo(Reading.NOTHING);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                | F
            {"1":{"name":"S","mpn":"F-30"}}   | F-30
            {"1":{"name":"S","mpn":""}}       |
            """)
    void aCombinationHasOnlyItsOwnPartNumber(String attributes, String mpn) {
        String state = """
                {"id_product":1,"name":"Fig","price_amount":5,"mpn":"F","attributes":%s}""".formatted(attributes);

        Reading reading = readPage("<div id=product-details data-product='" + state + "'></div>");

        assertThat(offers(reading).get(0).mpn()).isEqualTo(mpn);
    }
}
