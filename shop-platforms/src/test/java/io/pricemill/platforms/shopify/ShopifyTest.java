package io.pricemill.platforms.shopify;

import static io.pricemill.platforms.MemoryShop.offers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.PagedPlatformContract;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Recordings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ShopifyTest extends PagedPlatformContract {

    @Override
    protected Platform platform() {
        return new Shopify();
    }

    @Override
    protected String partAddress(int part) {
        return "/products.json?limit=250&page=" + part;
    }

    @Override
    protected String page(String entries) {
        return "{\"products\":[" + entries + "]}";
    }

    @Override
    protected String entry(Item item) {
        return """
                {"id":%d,"title":%s,"handle":"item","variants":[{"id":%1$d,"title":"Default Title","price":%s}]}
                """.formatted(item.id(), item.title(), item.price());
    }

    private Reading read(String entries) {
        return shopWith(List.of(List.of())).serve(partAddress(1), page(entries)).crawl(platform());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "elsewedy-products-page1",
                "nilkamal-products",
                "uk-appliances-air-fryer-products",
                "uk-appliances-ninja-products"
            })
    void everyPriceOfARecordedCatalogueIsRead(String name) {
        String file = "shopify/" + name + ".json";
        List<Tuple> recorded = new ArrayList<>();
        for (JsonNode product : Recordings.json(file).path("products")) {
            for (JsonNode variant : product.path("variants")) {
                BigDecimal price = new BigDecimal(variant.path("price").asString());
                recorded.add(tuple(variant.path("id").asString(), price));
            }
        }

        Reading reading =
                new MemoryShop().otherwise(url -> Recordings.bytes(file)).crawl(platform());

        assertThat(reading.malformed()).isEmpty();
        assertThat(offers(reading)).extracting(Offer::id, Offer::price).containsExactlyElementsOf(recorded);
    }

    @Test
    void eachVariantIsAnOffer() {
        List<Offer> offers = offers(read("""
                {"id":1,"title":"Fig","handle":"무화과","vendor":"Acme","images":[{"src":"//cdn.example/fig.jpg"}],
                 "variants":[
                  {"id":11,"title":"50 ml","sku":"F50","barcode":"0012345678905","price":19.90,
                   "compare_at_price":"25.00","available":true},
                  {"id":12,"title":"100 ml","price":"30.00","compare_at_price":"0","available":false,
                   "featured_image":{"src":"https://cdn.example/big.jpg"}}]}
                """));

        assertThat(offers.get(0))
                .isEqualTo(new Offer(
                        "11",
                        "Fig – 50 ml",
                        "Acme",
                        "F50",
                        "0012345678905",
                        new BigDecimal("19.90"),
                        new BigDecimal("25.00"),
                        null,
                        Availability.IN_STOCK,
                        "https://shop.example/products/%EB%AC%B4%ED%99%94%EA%B3%BC?variant=11",
                        "https://cdn.example/fig.jpg",
                        "shopify-json",
                        null));
        assertThat(offers.get(1))
                .extracting(Offer::listPrice, Offer::availability, Offer::image)
                .containsExactly(null, Availability.OUT_OF_STOCK, "https://cdn.example/big.jpg");
    }

    @Test
    void aVariantWithAnUnusablePriceIsUnreadBesideItsSiblings() {
        Listing listing = read("""
                {"id":1,"title":"Fig","variants":[{"id":11,"price":"n/a"},{"id":12,"price":"3","compare_at_price":"?"}]}
                """).listings().get(0);

        assertThat(listing.offers()).extracting(Offer::id).containsExactly("12");
        assertThat(listing.unreadOffers()).containsExactly("11");
    }

    @ParameterizedTest
    @ValueSource(strings = {"null", "\"none\"", "[null]", "[{\"price\":\"3\"}]"})
    void aProductWhoseVariantsCannotBeNamedIsMalformed(String variants) {
        assertThat(read("{\"id\":1,\"title\":\"Fig\",\"variants\":" + variants + "}")
                        .malformed())
                .extracting(Reading.Malformed::listing)
                .containsExactly("1");
    }

    @Test
    void theCurrencyIsAskedForOnceAndHoldsForEveryPage() {
        MemoryShop shop =
                shopWith(List.of(Item.range(1, 1), Item.range(2, 2))).serve("/meta.json", "{\"currency\":\"krw\"}");

        assertThat(offers(shop.crawl(platform()))).extracting(Offer::currency).containsExactly("KRW", "KRW");
        assertThat(shop.requests).containsOnlyOnce("/meta.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<html></html>", "{}", "{\"currency\":\"dollars\"}"})
    void aDescriptionWithoutACurrencyIsLeftBehind(String meta) {
        MemoryShop shop = shopWith(List.of(Item.range(1, 1))).serve("/meta.json", meta);

        assertThat(offers(shop.crawl(platform())).get(0).currency()).isNull();
        assertThat(shop.pages.get(0).companions()).isEmpty();
    }

    @Test
    void aShopWithoutAListIsNotAskedForItsCurrency() {
        MemoryShop shop = new MemoryShop();

        assertThatThrownBy(() -> platform().list(shop)).isInstanceOf(CutOff.class);
        assertThat(shop.requests).containsExactly(partAddress(1));
    }

    @Test
    void aCollectionsProductsLinkToTheirOwnPages() {
        MemoryShop shop = new MemoryShop("/fr/collections/tea/");
        stock(shop, "/fr/collections/tea", List.of(Item.range(1, 1)));

        assertThat(offers(shop.crawl(platform())).get(0).url()).isEqualTo("https://shop.example/fr/products/item");
        assertThat(shop.requests).contains("/meta.json");
    }
}
