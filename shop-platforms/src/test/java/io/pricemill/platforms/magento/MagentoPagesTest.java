package io.pricemill.platforms.magento;

import static io.pricemill.platforms.MemoryShop.offers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.ProductPagesContract;
import java.math.BigDecimal;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MagentoPagesTest extends ProductPagesContract {

    @Override
    protected Platform platform() {
        return new MagentoPages();
    }

    @Override
    protected String signs() {
        return "<script type=text/x-magento-init>{}</script>";
    }

    @Override
    protected String productAddress(int id) {
        return "/item-" + id;
    }

    @Override
    protected String productPage(Item item) {
        return """
                <h1>%s</h1><form id=product_addtocart_form><input name=product value=%d></form>
                <div class=price-box data-product-id=%2$d><b data-price-type=finalPrice data-price-amount="%s"></b></div>
                """.formatted(Entities.escape(item.titleText()), item.id(), Entities.escape(item.priceText()));
    }

    @ParameterizedTest
    @CsvSource({"aladdinsci-product.html.gz, 25.90, USD", "orientbell-product.html, 84.00, INR"})
    void aRecordedProductIsRead(String file, BigDecimal price, String currency) {
        assertThat(offers(recorded("magento/" + file)))
                .extracting(Offer::price, Offer::currency)
                .containsExactly(tuple(price, currency));
    }

    @Test
    void variantsComeFromTheProductsOwnOptionsAndNotASuggestions() {
        assertThat(offers(readPage(productPage(Item.of(1)) + """
                <script>x = {"jsonConfig": {"productId":"9","optionPrices":{"91":{"finalPrice":{"amount":99}}}}}</script>
                <script>y = {"spConfig": {"productId":"1",
                  "attributes":{"5":{"options":[{"id":"a","label":"S","products":["11"]},
                                                {"id":"b","label":"M","products":["12"]}]}},
                  "optionPrices":{"11":{"finalPrice":{"amount":5}},"12":{"finalPrice":{"amount":6}}}}}</script>
                """)))
                .extracting(Offer::title, offer -> offer.price().intValueExact())
                .containsExactly(tuple("Item 1 – S", 5), tuple("Item 1 – M", 6));
    }
}
