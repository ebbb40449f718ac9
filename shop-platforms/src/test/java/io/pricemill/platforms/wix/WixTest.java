package io.pricemill.platforms.wix;

import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.platforms.Platform;
import io.pricemill.platforms.ProductPagesContract;
import org.junit.jupiter.api.Test;

class WixTest extends ProductPagesContract {

    @Override
    protected Platform platform() {
        return new Wix();
    }

    @Override
    protected String signs() {
        return "<meta name=generator content='Wix.com Website Builder'>";
    }

    @Override
    protected String productAddress(int id) {
        return "/product-page/item-" + id;
    }

    @Override
    protected String productPage(Item item) {
        return """
                <script id=wix-warmup-data>{"appsWarmupData":{"app":{"productPage_USD_item":{"catalog":{"product":
                {"id":"%d","name":%s,"price":%s,"currency":"USD"}}}}}}</script>
                """.formatted(item.id(), item.title(), item.price());
    }

    @Test
    void aRecordedProductIsRead() {
        assertThat(summaries(recorded("wix/template-shop-product.html.gz")))
                .containsExactly("e57bd12f-4a79-4b9a-b719-0ffe522080e9 | Anna Blouse | 75.00 | - | BRL | IN_STOCK");
    }

    @Test
    void aRecordedStorefrontListYieldsEachVariant() {
        assertThat(summaries(recorded("wix/ftfscientific-storefront-products.json")))
                .hasSize(9)
                .first()
                .asString()
                .endsWith("Potassium Phthalimide – 500 Grams | 120.00 | - | USD | IN_STOCK");
    }
}
