package io.pricemill.platforms.makeshop;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.ProductPagesContract;
import io.pricemill.platforms.Recordings;
import java.util.List;
import org.junit.jupiter.api.Test;

class MakeshopTest extends ProductPagesContract {

    @Override
    protected Platform platform() {
        return new Makeshop();
    }

    @Override
    protected String signs() {
        return "<form action='/shop/shopbrand.html'></form>";
    }

    @Override
    protected String productAddress(int id) {
        return "/shop/shopdetail.html?branduid=" + id;
    }

    @Override
    protected String productPage(Item item) {
        return "<script>var product_uid = '%d'; var product_name = %s; var product_price = %s;</script>"
                .formatted(item.id(), item.title(), item.price());
    }

    @Test
    void aRecordedProductIsRead() {
        assertThat(summaries(recorded("makeshop/seosanttre-product.html")))
                .containsExactly("3580778 | [이든밥상] 부드러운 등심돈까스 130g | 2900 | - | KRW | IN_STOCK");
    }

    @Test
    void aRecordedSaleHasItsFormerPrice() {
        assertThat(summaries(recorded("makeshop/nongsarang-product.html")))
                .singleElement()
                .asString()
                .endsWith("| 27450 | 30500 | KRW | IN_STOCK");
    }

    @Test
    void aRecordedListInEucKrYieldsItsCards() {
        List<Offer> offers = offers(Recordings.read(platform(), Page.Kind.LIST, "makeshop/chack3-list.html"));

        assertThat(offers).hasSize(40);
        assertThat(offers.get(0).title()).startsWith("[건강즙이야기] 갓짜낸");
    }

    @Test
    void optionsAreOffersAndExtrasAreNot() {
        assertThat(summaries(readPage("""
                <script>var product_uid = '1'; var product_name = '쌀'; var product_price = '20000';
                var optionJsonData = {
                  basic: [[{sto_id: '1', opt_values: '4kg', sto_price: '0', sto_state: 'SALE'},
                           {sto_id: '2', opt_values: '2kg', sto_price: '-9000', sto_state: 'SOLDOUT'}]],
                  addition: [[{sto_id: '3', opt_values: '보자기', sto_price: '1000'}]]};</script>
                """)))
                .containsExactly(
                        "1:1 | 쌀 – 4kg | 20000 | - | KRW | IN_STOCK", "1:2 | 쌀 – 2kg | 11000 | - | KRW | OUT_OF_STOCK");
    }
}
