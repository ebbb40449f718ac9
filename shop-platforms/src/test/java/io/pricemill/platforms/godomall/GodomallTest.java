package io.pricemill.platforms.godomall;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.ProductPagesContract;
import io.pricemill.platforms.Recordings;
import org.jsoup.nodes.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GodomallTest extends ProductPagesContract {

    @Override
    protected Platform platform() {
        return new Godomall();
    }

    @Override
    protected String signs() {
        return "<script src='/js/godomall.js'></script>";
    }

    @Override
    protected String productAddress(int id) {
        return "/goods/goods_view.php?goodsNo=" + id;
    }

    @Override
    protected String productPage(Item item) {
        return "<div class=item_detail_tit><h3>%s</h3></div><input name=set_goods_price value=\"%s\">"
                .formatted(Entities.escape(item.titleText()), Entities.escape(item.priceText()));
    }

    @Test
    void aRecordedSaleHasItsFormerPrice() {
        assertThat(summaries(recorded("godomall/okjmall-product.html")))
                .singleElement()
                .asString()
                .endsWith("에버가닉 함초소금 250g | 6200 | 7000 | KRW | IN_STOCK");
    }

    @ParameterizedTest
    @CsvSource({"okjmall-list-page1, 42", "toyoae-list, 11", "okjmall-list-page2, 0"})
    void aRecordedListYieldsItsCardsAndNoneOfItsSuggestions(String name, int cards) {
        assertThat(offers(Recordings.read(platform(), Page.Kind.LIST, "godomall/" + name + ".html")))
                .hasSize(cards);
    }

    @Test
    void anOptionAddsItsSurcharge() {
        assertThat(summaries(readPage(productPage(new Item(1, "\"소금\"", "6000")) + """
                <select name=optionSnoInput><option value="">선택</option>
                <option value="7||0||||0^|^250g">250g</option>
                <option value="8||4000||||0^|^500g^|^병" disabled>500g [품절]</option></select>
                """)))
                .containsExactly(
                        "1:7 | 소금 – 250g | 6000 | - | KRW | IN_STOCK",
                        "1:8 | 소금 – 500g / 병 | 10000 | - | KRW | OUT_OF_STOCK");
    }
}
