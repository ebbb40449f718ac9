package io.pricemill.platforms.cafe24;

import static io.pricemill.platforms.MemoryShop.offers;
import static io.pricemill.platforms.MemoryShop.summaries;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.ProductPagesContract;
import io.pricemill.platforms.Recordings;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Cafe24Test extends ProductPagesContract {

    @Override
    protected Platform platform() {
        return new Cafe24();
    }

    @Override
    protected String signs() {
        return "<div class='xans-layout'></div>";
    }

    @Override
    protected String productAddress(int id) {
        return "/product/item/" + id + "/";
    }

    @Override
    protected String productPage(Item item) {
        return "<script>var iProductNo = %d; var product_name = %s; var product_price = %s;</script>"
                .formatted(item.id(), item.title(), item.price());
    }

    @Test
    void aRecordedSaleHasItsFormerPrice() {
        assertThat(summaries(recorded("cafe24/dangjinfarm-product.html")))
                .containsExactly("417 | 세은바이오 푹 삶고 볶아서 더욱 고소한 두렁콩 서리태 분말 400g | 9000 | 12000 | KRW | IN_STOCK");
    }

    @Test
    void eachRecordedOptionIsAnOffer() {
        List<Offer> offers = offers(recorded("cafe24/boseong-product.html"));

        assertThat(offers).extracting(Offer::title).hasSize(6).doesNotHaveDuplicates();
        assertThat(offers.get(0).price()).isEqualByComparingTo("10000");
    }

    @ParameterizedTest
    @CsvSource({"dangjinfarm-list, 12, 3000", "shinan1004-list, 16, 22000", "wandofood-list-page1, 12, 33900"})
    void aRecordedListYieldsItsCards(String name, int cards, String firstPrice) {
        List<Offer> offers = offers(Recordings.read(platform(), Page.Kind.LIST, "cafe24/" + name + ".html"));

        assertThat(offers).hasSize(cards);
        assertThat(offers.get(0).price()).isEqualByComparingTo(firstPrice);
    }

    @Test
    void anOptionAddsItsSurchargeToTheSalePrice() {
        assertThat(summaries(readPage("""
                <script>var iProductNo = 1; var product_name = '감자';
                var product_price = '10000'; var product_sale_price = 9000;
                var option_stock_data = {
                  "A": {"option_value": "5kg", "option_price": 10000, "use_stock": false, "stock_number": 0},
                  "B": {"option_value": "10kg", "option_price": 17000, "use_stock": true, "stock_number": 0},
                  "C": {"option_value": "20kg", "option_price": 30000, "is_display": "F"}};</script>
                """)))
                .containsExactly(
                        "A | 감자 – 5kg | 9000 | 10000 | KRW | IN_STOCK",
                        "B | 감자 – 10kg | 16000 | 17000 | KRW | OUT_OF_STOCK");
    }

    @Test
    void aPriceThatAPhraseReplacesIsNotRead() {
        assertThat(offers(readPage("""
                <script>var iProductNo = 1; var product_name = '감자';
                var product_price = '10000'; var product_price_content = '가격문의';</script>
                """))).isEmpty();
    }

    @Test
    void withoutASitemapCategoriesAreWalkedAndAProductCostsOneRequest() {
        MemoryShop shop = new MemoryShop()
                .serve("https://shop.example", signs() + "<a href='/product/list.html?cate_no=24'>과일</a>")
                .serve("/product/list.html?cate_no=24", """
                        <a href='/product/item/1/category/24/display/1/'>Item 1</a>
                        <a href='/product/detail.html?product_no=1&cate_no=24'>Item 1</a>""")
                .serve("/product/list.html?cate_no=24&page=2", "<a href='/product/item/2/'>Item 2</a>")
                .serve("/product/list.html?cate_no=24&page=3", "<p>없음</p>")
                .serve(productAddress(1), productPage(Item.of(1)))
                .serve(productAddress(2), productPage(Item.of(2)));

        assertThat(offers(shop.crawl(platform()))).extracting(Offer::id).containsExactly("1", "2");
        assertThat(shop.visited).hasSize(2);
    }
}
