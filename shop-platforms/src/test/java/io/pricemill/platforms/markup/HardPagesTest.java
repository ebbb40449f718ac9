package io.pricemill.platforms.markup;

import static io.pricemill.platforms.MemoryShop.offers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.platforms.Reading;
import java.math.BigDecimal;
import java.net.URL;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Pages on which the nearest number is not the price. */
class HardPagesTest {

    private static final String URL = "https://shop.example/p/1";
    private static final String BUY = "<button>Add to cart</button>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <span class=price>2.480,50 €</span>                                             | 2480.50 | EUR
            <span class=price>1 234,50 zł</span>                                            | 1234.50 | PLN
            <span class=price>CHF 1’234.50</span>                                           | 1234.50 | CHF
            <span class=price>₹1,23,456</span>                                              | 123456  | INR
            <span class=price>12,900원</span>                                               | 12900   | KRW
            <span class=price>1만 2,900원</span>                                            | 12900   | KRW
            <span class=price>2만5천원   </span>                                            | 25000   | KRW
            <span class=price>3만원      </span>                                            | 30000   | KRW
            <p class=price>£100.00 ex VAT</p><p class=price>£120.00 inc VAT</p>             | 120     | GBP
            <p class=price>£100.00 <small>ex VAT</small></p><p>£120.00 <small>inc VAT</small></p> | 120     | GBP
            <p class=price>100,00 € netto</p><p class=price>119,00 € brutto</p>             | 119     | EUR
            <p class=price>3,000円(税込3,300円)</p>                                             | 3300    | JPY
            <p class=price>3,000円(税抜)</p><p class=price>3,300円(税込)</p>                      | 3300    | JPY
            <p class=price>90,00 €</p><p>100,00 € inkl. MwSt.</p>                           | 90      | EUR
            <span class=price-raw>12900</span><span>NZ$129.00</span>                        | 129     | NZD
            <p class=price>85p</p>                                                          | 0.85    | GBP
            <p>720p</p><p class=price>£24.00</p>                                            | 24      | GBP
            <p>£30.00</p><label><input type=checkbox> Wrap <b class=price>£3.00</b></label> | 30      | GBP
            <p class=price>£25 p/m</p><p class=price>£600.00</p>                            | 600     | GBP
            <p class=price>£45.00 for members</p><p class=price>£50.00</p>                  | 50      | GBP
            <p class=price>£50.00</p><p class=promo-price>£40.00 with code SAVE20</p>       | 50      | GBP
            <p>판매가 29,000원</p><p>회원 할인가 26,100원</p>                                         | 29000   | KRW
            <p>34,90 €</p>                                                                  | 34.90   | EUR
            <div class=price>€ <span>47 <sup>95</sup></span></div>                          | 47.95   | EUR
            <div class=price><span>47</span><span class=cents>95</span> €</div>             | 47.95   | EUR
            <span class=price hidden>12900</span><b>NZ$129.00</b>                           | 129     | NZD
            <span class=price style="display:none">12900</span><b>NZ$129.00</b>             | 129     | NZD
            <p class=price><del>£30.00</del> <ins>£24.00</ins></p>                          | 24      | GBP
            <p class=old-price>£30.00</p><p class=price>£24.00</p>                          | 24      | GBP
            <p>Was £30.00</p><p>Now £24.00</p><p>You save £6.00</p>                         | 24      | GBP
            <p>Free delivery over £50.00</p><p>£24.00</p>                                   | 24      | GBP
            <p class=price>4 payments of £6.00</p><p class=price>£24.00</p>                 | 24      | GBP
            <p class=price>12x de R$ 10,00</p><p class=price>R$ 110,00</p>                  | 110     | BRL
            <p class=price>9,98 € / kg</p><p class=price>4,99 €</p>                         | 4.99    | EUR
            <p>소비자가 15,000원</p><p>판매가 12,000원</p><p>적립금 120원</p><p>배송비 3,000원</p> | 12000   | KRW
            """)
    void theVisiblePriceIsWhatAShopperPays(String shown, String price, String currency) {
        Offer offer = only("<main><h1>Fig</h1>" + shown + BUY + "</main>");

        assertThat(offer.price()).isEqualByComparingTo(price);
        assertThat(offer).extracting(Offer::currency, Offer::source).containsExactly(currency, "visible-page");
    }

    @Test
    void centsInTheirOwnElementNeedNoSignInAEuroShop() {
        String html = "<h1>Fig</h1><div class=price><span>47 <sup>95</sup></span></div>" + BUY;
        Page page = new Page(
                "sitemap", Page.Kind.PRODUCT, URL, PageState.FETCHED, document(html), List.of(), null, "EUR", null);

        assertThat(offers(ProductPages.read(page)).get(0).price()).isEqualByComparingTo("47.95");
    }

    @Test
    void aDollarSignAloneNamesNoCurrency() {
        assertThat(only("<h1>Fig</h1><p class=price>$12.00</p>" + BUY).currency())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<section><h2>You may also like</h2><a href=/p/2>Drive B</a> <span class=price>89,00 €</span></section>",
                "<ul class=related><li><a href=/p/2>Drive B</a> <span class=price>89,00 €</span></ul>",
                "<div><a href=/p/2><img src=b.jpg>Drive B <span class=price>89,00 €</span></a></div>"
            })
    void aSoldOutProductDoesNotTakeASuggestionsPrice(String strip) {
        assertThat(offers(read("<main><div><h1>Drive A</h1><p>Sold out</p></div>" + strip + "</main>")))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "\"0.00\"", "499", "400"})
    void aFormerPriceThatIsNotHigherIsNone(String former) {
        Offer offer = only(jsonLd("""
                "price":499,"priceCurrency":"CZK","priceSpecification":{"priceType":"ListPrice","price":%s}
                """.formatted(former)));

        assertThat(offer.price()).isEqualByComparingTo("499");
        assertThat(offer.listPrice()).isNull();
    }

    @Test
    void twoSyntaxesThatAgreeAreOneOffer() {
        Reading reading = read(jsonLd("\"price\":54.5") + """
                <div itemscope itemtype=https://schema.org/Product><h1 itemprop=name>Fig</h1>
                <p itemprop=offers itemscope itemtype=https://schema.org/Offer><meta itemprop=price content=54.50></div>
                """);

        assertThat(offers(reading)).extracting(Offer::price).containsExactly(new BigDecimal("54.50"));
        assertThat(reading.malformed()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <button disabled>Sold out</button>                                                     | OUT_OF_STOCK
            <p class=stock>Out of stock</p>                                                        | OUT_OF_STOCK
            <button>품절</button>                                                                  | OUT_OF_STOCK
            <button>Add to cart</button><p hidden>Sold out</p>                                     | IN_STOCK
            <button>Add to cart</button><ul class=related><li><a href=/p/2>Oak</a> Sold out</ul>   | IN_STOCK
            """)
    void theProductsOwnBuyBoxOutranksItsMarkup(String box, Availability availability) {
        String markup = jsonLd("\"price\":5,\"availability\":\"https://schema.org/InStock\"");

        assertThat(only(markup + "<main><h1>Fig</h1><p class=price>5,00 €</p>" + box + "</main>")
                        .availability())
                .isEqualTo(availability);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            microdata      | <div itemscope itemtype=http://schema.org/Product><b itemprop=name>Fig</b><p itemprop=offers itemscope><i itemprop=price>12,50</i><meta itemprop=priceCurrency content=EUR></div>
            rdfa           | <div vocab=https://schema.org/ typeof=Product><b property=name>Fig</b><p property=offers typeof=Offer><i property=price content=12.5></i><meta property=priceCurrency content=EUR></div>
            open-graph     | <meta property=og:title content=Fig><meta property=product:price:amount content=12.50><meta property=product:price:currency content=EUR>
            embedded-state | <h1>Fig</h1><script id=__NEXT_DATA__ type=application/json>{"props":{"product":{"name":"Fig","price":12.5,"currency":"EUR"}}}</script>
            """)
    void eachSyntaxIsReadAndNamed(String source, String html) {
        assertThat(only(html))
                .extracting(Offer::title, Offer::price, Offer::currency, Offer::source)
                .containsExactly("Fig", new BigDecimal("12.50"), "EUR", source);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"@type\":\"Product\",\"name\":\"Fig\",\"offers\":{\"price\":12.5,},}",
                "{'@type':'Product', name:'Fig', offers:{price:'12.5'}};",
                "//<![CDATA[\n{\"@type\":\"Product\",\"name\":\"Fig\",\"offers\":{\"price\":12.5}}\n//]]>",
                "{\"@type\":\"Product\",\"description\":\"a 5\" pot\nof figs\",\"name\":\"Fig\",\"offers\":{\"price\":12.5}}",
                "{\"@type\":\"WebSite\"}{\"@type\":\"Product\",\"name\":\"Fig\",\"offers\":{\"price\":12.5}}",
                "{\"@graph\":[{\"@type\":\"Product\",\"name\":\"Fig\",\"offers\":{\"@id\":\"#o\"}},{\"@id\":\"#o\",\"price\":12.5}]}",
                "{\"@type\":\"Product\",\"name\":\"Fig\",\"offers\":{\"@type\":\"AggregateOffer\",\"lowPrice\":12.5,\"highPrice\":20}}"
            })
    void jsonLdIsReadAsShopsWriteIt(String json) {
        assertThat(only("<script type=application/ld+json>" + json + "</script>")
                        .price())
                .isEqualByComparingTo("12.5");
    }

    private static String jsonLd(String offer) {
        return "<script type=application/ld+json>{\"@type\":\"Product\",\"name\":\"Fig\",\"offers\":{%s}}</script>"
                .formatted(offer);
    }

    private static Offer only(String html) {
        List<Offer> offers = offers(read(html));
        assertThat(offers).hasSize(1);
        return offers.get(0);
    }

    private static Reading read(String html) {
        return ProductPages.read(Page.product("sitemap", URL, document(html)));
    }

    private static Document document(String html) {
        return new Document(URL, "text/html; charset=utf-8", html.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource({"99¢, 0.99", "1 299:-, 1299"})
    void anAmountNeedNotNameItsCurrency(String shown, String price) {
        assertThat(only("<h1>Fig</h1><p class=price>" + shown + "</p>" + BUY).price())
                .isEqualByComparingTo(price);
    }

    @Test
    void aPriceShownBeforeTaxDoesNotCorrectMarkupThatIncludesIt() {
        Offer offer = only("""
        <script type=application/ld+json>
        {"@type":"Product","name":"Fig","offers":{"price":"120.00","priceCurrency":"GBP"}}</script>
        <h1>Fig</h1><p class=price>£100.00 ex VAT</p>
        """ + BUY);

        assertThat(offer.price()).isEqualByComparingTo("120");
    }
}
