package io.pricemill.platforms.woocommerce;

import static io.pricemill.platforms.MemoryShop.offers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.PagedPlatformContract;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Platforms;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Recordings;
import io.pricemill.platforms.Reply.Failure;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WooCommerceTest extends PagedPlatformContract {
    private static final String API = "/wp-json/wc/store/v1/products?per_page=100&";

    @Override
    protected Platform platform() {
        return new WooCommerce();
    }

    @Override
    protected String partAddress(int part) {
        return API + "page=" + part + "&orderby=id&order=asc";
    }

    @Override
    protected String page(String entries) {
        return "[" + entries + "]";
    }

    @Override
    protected String entry(Item item) {
        return """
                {"id":%d,"name":%s,"prices":{"price":%s,"currency_code":"USD","currency_minor_unit":0}}
                """.formatted(item.id(), item.title(), item.price());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"libertysci-products-simple", "samehgabriel-products", "carolinachemical-products-variable"})
    void aServerThatAnswersEveryQueryAlikeYieldsEachRecordedProductAtItsPrice(String name) {
        String file = "woocommerce/" + name + ".json";

        Reading reading =
                new MemoryShop().otherwise(url -> Recordings.bytes(file)).crawl(platform());

        assertThat(reading.malformed()).isEmpty();
        assertThat(offers(reading)).extracting(Offer::id, Offer::price).containsExactlyElementsOf(recorded(file));
    }

    @Test
    void aRecordedProductYieldsItsRecordedVariations() {
        String variations = "woocommerce/carolinachemical-variations-of-6981.json";
        MemoryShop shop = shopWith(List.of(List.of()))
                .serve(partAddress(1), Recordings.bytes("woocommerce/carolinachemical-product-6981.json"))
                .otherwise(url -> Recordings.bytes(variations));

        Listing listing = shop.crawl(platform()).listings().get(0);

        assertThat(listing.offers())
                .extracting(Offer::id, Offer::price)
                .containsExactlyInAnyOrderElementsOf(recorded(variations));
        assertThat(listing.offers()).extracting(Offer::title).contains("Sodium Borohydride Powder – 2.5KG");
        assertThat(listing.unreadOffers()).isEmpty();
        assertThat(listing.standIn()).isFalse();
    }

    @Test
    void theTotalOfPagesEndsTheListWithoutAnotherRequest() {
        Map<String, String> total = Map.of("x-wp-totalpages", "2");
        MemoryShop shop = new MemoryShop()
                .serve(partAddress(1), page(entry(Item.of(1))).getBytes(UTF_8), total)
                .serve(partAddress(2), page(entry(Item.of(2))).getBytes(UTF_8), total);

        assertThat(offers(shop.crawl(platform()))).hasSize(2);
        assertThat(shop.requests).hasSize(2);
    }

    @Test
    void theTotalOfPagesCountsAsTheLatestPageStatesIt() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed);
            List<List<Item>> parts = partsWithRepeats(random);
            MemoryShop shop = new MemoryShop();
            for (int part = 1; part <= parts.size(); part++) {
                int total = part == parts.size() ? 1 + random.nextInt(part) : part + 1 + random.nextInt(3);
                String entries = String.join(
                        ",", parts.get(part - 1).stream().map(this::entry).toList());
                shop.serve(
                        partAddress(part),
                        page(entries).getBytes(UTF_8),
                        Map.of("x-wp-totalpages", String.valueOf(total)));
            }

            assertThat(titles(shop.crawl(platform()))).as("seed %d", seed).isEqualTo(titles(parts));
            assertThat(shop.requests).as("seed %d", seed).hasSameSizeAs(parts);
        }
    }

    @Test
    void aShopWithoutPrettyPermalinksIsReadThroughItsPlainRoute() {
        String plain = "/?rest_route=/wc/store/v1/products&per_page=100&";
        MemoryShop shop = new MemoryShop()
                .serve(plain + "page=1&orderby=id&order=asc", page(variable(11, 11)))
                .serve(plain + "type=variation&include=11", page(variation(11, "Size: S", "900")))
                .serve(plain + "page=2&orderby=id&order=asc", "[]");

        assertThat(offers(shop.crawl(Platforms.detect(shop))))
                .extracting(Offer::id)
                .containsExactly("11");
        assertThat(shop.requests).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"12900, 2, USD, 129.00", "12900, 0, KRW, 12900", "1290000, 2, KRW, 12900", "12905, 3, EUR, 12.905"})
    void theShopSetsTheSizeOfAMinorUnit(String price, int decimals, String currency, BigDecimal expected) {
        MemoryShop shop = listing("""
                {"id":1,"name":"Fig","prices":{"price":"%s","currency_minor_unit":%d,"currency_code":"%s"}}
                """.formatted(price, decimals, currency));

        assertThat(offers(shop.crawl(platform())).get(0).price()).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"price\":\"1290\"}", "{\"price\":\"12.90\",\"currency_minor_unit\":2}", "\"1290\""})
    void aPriceOfUnknownScaleIsNotGuessed(String prices) {
        MemoryShop shop = listing("{\"id\":1,\"name\":\"Fig\",\"prices\":" + prices + "}");

        assertThat(shop.crawl(platform()).malformed()).hasSize(1);
    }

    @Test
    void aVariationInheritsNameBrandAndImage() {
        MemoryShop shop =
                listing(variable(11, 11)).serve(include(11, 11), page(variation(11, "Size: 1,5 l, Tone: Red", "900")));

        assertThat(offers(shop.crawl(platform())))
                .containsExactly(new Offer(
                        "11",
                        "Fig & Oak – 1,5 l / Red",
                        "Acme’s",
                        "F-11",
                        null,
                        new BigDecimal("9.00"),
                        new BigDecimal("20.00"),
                        "EUR",
                        Availability.PREORDER,
                        "https://shop.example/fig/",
                        "https://shop.example/fig.jpg",
                        "woocommerce-api",
                        null));
    }

    @Test
    void aVariationWithoutALabelIsNamedFromItsParentsTerms() {
        MemoryShop shop = listing(variable(11, 11)).serve(include(11, 11), page(variation(11, "", "900")));

        assertThat(offers(shop.crawl(platform())).get(0).title()).isEqualTo("Fig & Oak – 2.5 kg");
    }

    @Test
    void variationsOfAFailedBatchAreUnreadAndThoseLeftOutAreNot() {
        MemoryShop shop = listing(variable(101, 202))
                .serve(include(101, 200), page(variation(101, "S", "900") + "," + variation(102, "M", "?")))
                .fail(include(201, 202), Failure.UNAVAILABLE, 503);

        Listing listing = shop.crawl(platform()).listings().get(0);

        assertThat(listing.offers()).extracting(Offer::id).containsExactly("101");
        assertThat(listing.unreadOffers()).containsExactly("102", "201", "202");
        assertThat(listing.standIn()).isFalse();
    }

    @Test
    void aRecordWithoutAnIdLeavesTheAbsentVariationsUnread() {
        MemoryShop shop = listing(variable(11, 12)).serve(include(11, 12), page(variation(11, "S", "900") + ",{}"));

        assertThat(shop.crawl(platform()).listings().get(0).unreadOffers()).containsExactly("12");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[]",
                "<html></html>",
                "[{\"id\":99,\"parent\":1,\"prices\":{\"price\":\"1\",\"currency_minor_unit\":0}}]",
                "[{\"id\":11,\"parent\":0,\"prices\":{\"price\":\"1\",\"currency_minor_unit\":0}}]"
            })
    void theLowestPriceStandsInForVariationsThatCannotBeHad(String answer) {
        MemoryShop shop = listing(variable(11, 12)).serve(include(11, 12), answer);

        Listing listing = shop.crawl(platform()).listings().get(0);

        assertThat(listing.offers())
                .extracting(Offer::id, Offer::price)
                .containsExactly(tuple("1", new BigDecimal("7.00")));
        assertThat(listing.unreadOffers()).containsExactly("11", "12");
        assertThat(listing.standIn()).isTrue();
    }

    private MemoryShop listing(String entries) {
        return shopWith(List.of(List.of())).serve(partAddress(1), page(entries));
    }

    private static List<Tuple> recorded(String file) {
        return Recordings.json(file)
                .valueStream()
                .map(product -> tuple(
                        product.path("id").asString(),
                        BigDecimal.valueOf(
                                Long.parseLong(product.at("/prices/price").asString()),
                                product.at("/prices/currency_minor_unit").intValue())))
                .toList();
    }

    private static String include(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(",", API + "type=variation&include=", ""));
    }

    private static String variable(int firstVariation, int lastVariation) {
        String variations = IntStream.rangeClosed(firstVariation, lastVariation)
                .mapToObj(id -> "{\"id\":" + id + ",\"attributes\":[{\"name\":\"Size\",\"value\":\"2-5kg\"}]}")
                .collect(Collectors.joining(","));
        return """
                {"id":1,"name":"Fig &amp; Oak","type":"variable","permalink":"https://shop.example/fig/",
                 "brands":[{"name":"Acme&#8217;s"}],"images":[{"src":"https://shop.example/fig.jpg"}],
                 "attributes":[{"name":"Size","terms":[{"name":"2.5 kg","slug":"2-5kg"}]}],
                 "prices":{"price":"800","price_range":{"min_amount":"700"},"currency_minor_unit":2},
                 "variations":[%s]}
                """.formatted(variations);
    }

    private static String variation(int id, String label, String price) {
        return """
                {"id":%d,"parent":1,"variation":"%s","sku":"F-%1$d","is_in_stock":true,"is_on_backorder":true,
                 "images":[],
                 "prices":{"price":"%s","regular_price":"2000","currency_code":"EUR","currency_minor_unit":2}}
                """.formatted(id, label, price);
    }
}
