package io.pricemill.platforms.markup;

import static io.pricemill.platforms.MemoryShop.offers;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import java.math.BigDecimal;
import java.net.URL;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JSON in these tests has single quotes, which {@link #block} turns into double ones. */
class ProductPagesTest {
    private static final String URL = "https://shop.example/p/fig";
    private static final String FIG = "{'@type':'Product','name':'Fig','offers':{'price':5}}";
    private static final String OAK = "{'@type':'Product','name':'Oak','url':'/p/oak','offers':{'price':89}}";

    @Test
    void everyFieldIsReadWhateverTheCaseOfItsKey() {
        List<Offer> offers = offers(read(block("""
                {'@type':['Thing','https://schema.org/Product'],'Name':'Fig &amp; Oak','SKU':7,'gtin13':12345678905,
                 'brand':{'name':'Acme'},'image':[{'contentUrl':'/fig 1.jpg'}],
                 'Offers':{'Price':19.90,'priceCurrency':'eur','Availability':'schema:PreOrder',
                  'priceSpecification':{'priceType':'https://schema.org/StrikethroughPrice','price':'25'}}}
                """)));

        assertThat(offers)
                .containsExactly(new Offer(
                        "7",
                        "Fig & Oak",
                        "Acme",
                        "7",
                        "0012345678905",
                        new BigDecimal("19.90"),
                        new BigDecimal("25.00"),
                        "EUR",
                        Availability.PREORDER,
                        URL,
                        "https://shop.example/fig%201.jpg",
                        "json-ld",
                        null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'@type':'WebSite'}," + FIG + "]",
                "{'@graph':[" + FIG + "]}",
                "{'@type':'ItemPage','mainEntity':" + FIG + "}",
                "/*<![CDATA[*/" + FIG + "/*]]>*/",
                "<!--" + FIG + "-->",
                FIG + ";",
                "{'@type':'Product','name':'Fig\n','offers':[{'price':{'@value':'5'}},],}",
                "{'@graph':[{'@type':'Product','name':'Fig','offers':{'@id':'#o'}},{'@id':'#o','price':5}]}",
                "[" + OAK + "," + FIG + "]",
                "[" + FIG + "," + FIG + "]",
                "{'@type':'Product','name':'Fig','offers':{'price':5},'isRelatedTo':" + OAK + "}",
                "{'@id':'#a','@type':'ProductGroup','name':'Fig','hasVariant':{'@id':'#a'},'offers':{'price':5}}"
            })
    void theOwnProductIsFoundOnceHoweverItIsWrapped(String json) {
        assertThat(offers(read(block(json))))
                .extracting(Offer::id, Offer::title, Offer::price)
                .containsExactly(tuple("/p/fig", "Fig", new BigDecimal("5.00")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{'@type':'Article'}",
                "{'@type':'BreadcrumbList',",
                "{'@type':'ItemList','itemListElement':[{'item':" + FIG + "}]}",
                OAK
            })
    void aPageWithoutAProductOfItsOwnHoldsNothing(String json) {
        assertThat(read("<title>Our shop</title>" + block(json))).isEqualTo(Reading.NOTHING);
    }

    @Test
    void aProductWithoutAPriceDoesNotTakeThatOfASuggestion() {
        Reading reading = read(block("{'@type':'Product','name':'Fig','url':'/p/fig'}") + block(OAK));

        assertThat(reading.listings()).containsExactly(Listing.of("/p/fig", List.of()));
    }

    @Test
    void productsAtOnePathAreToldApartByTheirQuery() {
        String html = block(OAK.replace("/p/oak", "?id=6"))
                + block(OAK.replace("/p/oak", "?id=5").replace("89", "7"));

        assertThat(offers(read(URL + "?id=5", html)))
                .extracting(Offer::id, Offer::price)
                .containsExactly(tuple("/p/fig?id=5", new BigDecimal("7.00")));
    }

    @Test
    void theHeadlineChoosesAmongProductsWithoutAddresses() {
        String products = block(FIG) + block(FIG.replace("Fig", "Fig Candle"));

        assertThat(offers(read("<h1>Fig candle</h1>" + products)))
                .extracting(Offer::title)
                .containsExactly("Fig Candle");
        assertThat(read(products).malformed()).hasSize(1);
    }

    @Test
    void brokenProductMarkupIsMalformedEvenBesideAReviewWidget() {
        Reading reading = read(block("{'@type':'Product','name':'Fig'}") + block("{'@type':'Product','offers':{"));

        assertThat(reading.listings()).isEmpty();
        assertThat(reading.malformed()).extracting(Reading.Malformed::listing).containsExactly("/p/fig");
    }

    @Test
    void eachVariantOfAGroupIsAnOfferWithItsOwnTitleAndCodes() {
        List<Offer> offers = offers(read(block("""
                {'@graph':[
                 {'@type':'ProductGroup','@id':'#g','name':'Fig','brand':'Acme','sku':'F','gtin':'0012345678905',
                  'hasVariant':[
                   {'name':'50 ml','sku':'F50','offers':{'price':5}},
                   {'name':'Fig','size':'100 ml','productID':'p100','offers':{'price':9}},
                   {'url':'/p/fig-set'}]},
                 {'@type':'Product','isVariantOf':{'@id':'#g'},'name':'Fig 1 l','size':'1 l',
                  'offers':{'price':40,'url':'?size=1l'}}]}
                """)));

        assertThat(offers)
                .extracting(Offer::id, Offer::title, Offer::brand, Offer::gtin)
                .containsExactly(
                        tuple("F50", "Fig – 50 ml", "Acme", null),
                        tuple("p100", "Fig – 100 ml", "Acme", null),
                        tuple("/p/fig?size=1l", "Fig 1 l", "Acme", null));
    }

    @Test
    void offersThatShareAnSkuKeepTheirIdsWhenReordered() {
        String small = "{'sku':'F','name':'S','price':5}";
        String large = "{'sku':'F','name':'L','price':9}";

        List<Offer> offers = offers(withOffers("[" + small + "," + large + "]"));

        assertThat(offers).extracting(Offer::title).containsExactly("Fig – S", "Fig – L");
        assertThat(offers(withOffers("[" + large + "," + small + "]"))).containsExactlyInAnyOrderElementsOf(offers);
    }

    @Test
    void oneAmountWrittenTwoWaysIsOneOffer() {
        assertThat(offers(withOffers("[{'sku':'F','price':54.5},{'sku':'F','price':'54.50'}]")))
                .extracting(Offer::id)
                .containsExactly("F");
    }

    @Test
    void anOfferWithAnUnusablePriceIsUnreadBesideItsSiblings() {
        Listing listing = withOffers("[{'sku':'A','price':'ask'},{'sku':'B','price':9}]")
                .listings()
                .get(0);

        assertThat(listing.offers()).extracting(Offer::id).containsExactly("B");
        assertThat(listing.unreadOffers()).containsExactly("A");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'@type':'AggregateOffer','lowPrice':'5','highPrice':'9','priceCurrency':'EUR'}",
                "{'@type':'AggregateOffer','lowPrice':5,'priceCurrency':'EUR','offers':[{'price':9},{'price':5}]}",
                "{'@type':'AggregateOffer','lowPrice':1,'priceCurrency':'EUR','offers':[{'sku':'A','price':5}]}",
                "{'priceSpecification':[{'priceType':'ListPrice','price':9},{'price':5,'priceCurrency':'EUR'}]}",
                "{'priceCurrency':'EUR','priceSpecification':[{'price':1,'referenceQuantity':{}},{'price':5}]}",
                "{'priceCurrency':'EUR','price':5,'priceSpecification':{'price':4,'validForMemberTier':{}}}"
            })
    void thePriceIsTheLowestThatAnyonePaysForTheItem(String offer) {
        assertThat(offers(withOffers(offer)))
                .extracting(Offer::price, Offer::currency)
                .containsExactly(tuple(new BigDecimal("5.00"), "EUR"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2.480,50 €  | EUR | 2480.50
            $1,234.56   | USD | 1234.56
            1 234,5     | EUR | 1234.50
            34,90       | EUR | 34.90
            1,234,567   | USD | 1234567
            1,23,456.00 | INR | 123456
            19.99 USD   | USD | 19.99
            149.000000  | EUR | 149
            0.125       | USD | 0.125
            12,000      | KRW | 12000
            12.500      | KWD | 12.5
            """)
    void aFormattedPriceIsReadWhereItLeavesNoDoubt(String text, String currency, BigDecimal expected) {
        Reading reading = withOffers("{'price':'" + text + "','priceCurrency':'" + currency + "'}");

        assertThat(offers(reading).get(0).price()).isEqualByComparingTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,234", "5.000", "47 95", "1.2.3", "10-20", "1,234,56", "2 for 5", "-5"})
    void aDoubtfulPriceIsNotGuessed(String text) {
        Reading reading = withOffers("{'price':'" + text + "','priceCurrency':'EUR'}");

        assertThat(reading.listings()).isEmpty();
        assertThat(reading.malformed().get(0).problem()).contains(text);
    }

    @Test
    void aPageOfTooManyOffersIsRefused() {
        Reading reading = withOffers("[" + "{'price':5},".repeat(2501) + "]");

        assertThat(reading.malformed().get(0).problem()).contains("more than 2500 offers");
    }

    @ParameterizedTest
    @CsvSource({"/products/fig, /products/fig", "/, /p/fig", "/tea, /p/fig", "mailto:a@shop.example, /p/fig"})
    void theCanonicalAddressNamesTheListingOnlyIfItKeepsThePagesName(String canonical, String id) {
        Reading reading = read("<link rel=canonical href='" + canonical + "'>" + block(FIG));

        assertThat(reading.listings()).extracting(Listing::id).containsExactly(id);
    }

    @ParameterizedTest
    @CsvSource({"text/html; charset=windows-1252, utf-8", "text/html; charset=unheard-of, windows-1252"})
    void aUsableCharsetInTheHeaderOutranksTheMetaTag(String contentType, String meta) {
        byte[] body = ("<meta charset=" + meta + ">" + block(FIG.replace("Fig", "Café"))).getBytes(ISO_8859_1);

        Reading reading = ProductPages.read(Page.product("sitemap", URL, new Document(URL, contentType, body)));

        assertThat(offers(reading).get(0).title()).isEqualTo("Café");
    }

    @ParameterizedTest
    @ValueSource(strings = {"""
        <script type=application/ld+json>{"@type":"Product","name":"Fig","mpn":"F-50","offers":{"price":5}}</script>""", """
        <div itemscope itemtype=https://schema.org/Product><h1 itemprop=name>Fig</h1><i itemprop=mpn>F-50</i>
        <p itemprop=offers itemscope itemtype=https://schema.org/Offer><meta itemprop=price content=5></div>""", """
        <div vocab=https://schema.org/ typeof=Product><h1 property=name>Fig</h1><i property=mpn>F-50</i>
        <p property=offers typeof=Offer><meta property=price content=5></div>""", """
        <meta property=og:type content=product><meta property=og:title content=Fig>
        <meta property=product:price:amount content=5><meta property=product:mfr_part_no content=F-50>"""})
    void thePartNumberIsReadFromEachKindOfMarkup(String html) {
        assertThat(offers(read(html))).extracting(Offer::mpn).containsExactly("F-50");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'@type':'Product','mpn':'F','offers':[{'sku':'S','price':5},{'sku':'L','price':9}]",
                "'@type':'Product','offers':[{'sku':'S','mpn':'F','price':5},{'sku':'L','mpn':'F','price':9}]",
                "'@type':'ProductGroup','mpn':'F','hasVariant':[{'@type':'Product','sku':'S','offers':{'price':5}}]",
                "'@type':'Product','mpn':'Does not apply','offers':{'price':5}"
            })
    void aParentsPartNumberOrAPlaceholderIsGivenToNoOffer(String members) {
        assertThat(offers(read(block("{'name':'Fig'," + members + "}"))))
                .isNotEmpty()
                .extracting(Offer::mpn)
                .containsOnlyNulls();
    }

    @Test
    void eachVariantKeepsItsOwnPartNumber() {
        Reading reading = withOffers("[{'sku':'S','mpn':'F-30','price':5},{'sku':'L','mpn':'F-50','price':9}]");

        assertThat(offers(reading)).extracting(Offer::mpn).containsExactly("F-30", "F-50");
    }

    private static Reading withOffers(String offers) {
        return read(block("{'@type':'Product','name':'Fig','offers':" + offers + "}"));
    }

    private static String block(String json) {
        return "<script type=\"application/ld+json\">" + json.replace('\'', '"') + "</script>";
    }

    private static Reading read(String html) {
        return read(URL, html);
    }

    private static Reading read(String url, String html) {
        return ProductPages.read(Page.product("sitemap", url, new Document(url, "text/html", html.getBytes(UTF_8))));
    }
}
