package io.pricemill.platforms;

import static io.pricemill.platforms.MemoryShop.offers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** What every platform must do. A platform's test extends this, and says how its shops look. */
public abstract class PlatformContract {
    protected static final int SEEDS = 25;

    /** A product with one offer. The title and price are JSON, and the price is in whole units. */
    public record Item(int id, String title, String price) {
        public static Item of(int id) {
            return new Item(id, "\"Item " + id + "\"", "\"" + id + "\"");
        }

        public String titleText() {
            return text(title);
        }

        public String priceText() {
            return text(price);
        }

        /** For pages that are not JSON. HTML cannot hold a NUL. */
        private static String text(String json) {
            if (json.startsWith("\"")) {
                return JsonMapper.shared().readTree(json).asString().replace("\0", "");
            }
            return json.equals("null") ? "" : json;
        }

        public static List<Item> range(int first, int last) {
            return IntStream.rangeClosed(first, last).mapToObj(Item::of).toList();
        }
    }

    protected abstract Platform platform();

    /** Serves a whole catalogue below {@code folder}, in the given parts. */
    protected abstract void stock(MemoryShop shop, String folder, List<List<Item>> parts);

    protected Optional<Platform> named(String name) {
        return Platforms.named(name);
    }

    /** The platform that a run of this shop would use. */
    protected Platform chosenFor(MemoryShop shop) {
        return Platforms.detect(shop);
    }

    protected MemoryShop shopWith(List<List<Item>> parts) {
        MemoryShop shop = new MemoryShop();
        stock(shop, "", parts);
        return shop;
    }

    private Reading readBetweenSoundItems(Item item) {
        return shopWith(List.of(List.of(Item.of(1), item, Item.of(3)))).crawl(platform());
    }

    @Test
    void isFoundByItsName() {
        assertThat(named(platform().name())).containsInstanceOf(platform().getClass());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/", "/store", "/store/", "/store/?ref=ad"})
    void isDetectedAndListedWithoutAskingTwice(String path) {
        MemoryShop shop = new MemoryShop(path);
        stock(shop, path.startsWith("/store") ? "/store" : "", List.of(Item.range(1, 2)));

        Platform detected = chosenFor(shop);

        assertThat(detected.name()).isEqualTo(platform().name());
        assertThat(offers(shop.crawl(detected))).extracting(Offer::title).containsExactly("Item 1", "Item 2");
        assertThat(shop.requests).doesNotHaveDuplicates();
        assertThat(shop.pages).extracting(Page::platform).containsOnly(detected.name());
    }

    @Test
    void isNotDetectedInASiteThatAnswersEverythingWithHtml() {
        MemoryShop shop = new MemoryShop().otherwise(url -> "<html>Hello</html>".getBytes(UTF_8));

        assertThat(platform().detect(shop)).isFalse();
    }

    @Test
    void aShortPartIsNotTheEnd() {
        MemoryShop shop = shopWith(List.of(Item.range(1, 211), Item.range(212, 446), Item.range(447, 450)));

        assertThat(offers(shop.crawl(platform())))
                .hasSize(450)
                .allSatisfy(offer -> assertThat(offer.price()).isEqualByComparingTo(offer.id()));
    }

    /** Ids from 1 in parts of any length, each of which has a new one and may repeat any that came before. */
    protected static List<List<Item>> partsWithRepeats(Random random) {
        List<List<Item>> parts = new ArrayList<>();
        int last = 0;
        for (int left = 1 + random.nextInt(5); left > 0; left--) {
            int first = Math.max(1, last + 1 - random.nextInt(3));
            last += 1 + random.nextInt(4);
            List<Item> part = new ArrayList<>(Item.range(first, last));
            Collections.shuffle(part, random);
            parts.add(part);
        }
        return parts;
    }

    protected static Set<String> titles(List<List<Item>> parts) {
        return parts.stream().flatMap(List::stream).map(Item::titleText).collect(Collectors.toSet());
    }

    protected static Set<String> titles(Reading reading) {
        return offers(reading).stream().map(Offer::title).collect(Collectors.toSet());
    }

    @Test
    void howeverACatalogueIsCutAndShiftsAllOfItIsReadAndNothingIsAskedTwice() {
        for (int seed = 0; seed < SEEDS; seed++) {
            List<List<Item>> parts = partsWithRepeats(new Random(seed));
            MemoryShop shop = shopWith(parts);

            assertThat(titles(shop.crawl(platform()))).as("seed %d", seed).isEqualTo(titles(parts));
            assertThat(shop.requests).as("seed %d", seed).doesNotHaveDuplicates();
        }
    }

    @Test
    void aCapAtAnyRequestNeverPassesForTheEnd() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed);
            List<List<Item>> parts = partsWithRepeats(random);
            MemoryShop whole = shopWith(parts);
            platform().list(whole);
            MemoryShop capped = shopWith(parts).capAt(random.nextInt(whole.requests.size()));

            assertThatThrownBy(() -> platform().list(capped), "seed %d", seed).isInstanceOf(CutOff.class);
            assertThat(titles(parts)).as("seed %d", seed).containsAll(titles(capped.read(platform())));
        }
    }

    @Test
    protected void anEmptyCatalogueIsComplete() {
        assertThat(shopWith(List.of()).crawl(platform())).isEqualTo(Reading.NOTHING);
    }

    static Stream<Named<String>> unusablePrices() {
        return Stream.concat(
                Stream.of("\"call us\"", "\"1,23,4\"", "-5", "1e999999", "1e-999999", "1e99999999999", "{}", "true")
                        .map(price -> Named.of(price, price)),
                Stream.of(
                        Named.of("5,000 digits", "9".repeat(5000)),
                        Named.of("deep nesting", "[".repeat(50_000) + "]".repeat(50_000))));
    }

    @ParameterizedTest
    @MethodSource("unusablePrices")
    void aMalformedListingIsReportedAndItsNeighboursAreRead(String price) {
        Reading reading = readBetweenSoundItems(new Item(2, "\"Odd\"", price));

        assertThat(offers(reading)).extracting(Offer::id).containsExactly("1", "3");
        assertThat(reading.malformed()).singleElement().satisfies(malformed -> {
            assertThat(malformed.listing()).endsWith("2");
            assertThat(malformed.problem()).hasSizeBetween(10, 200);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "\"0\"", "\"0.00\"", "\"\"", "null"})
    void aListingWithoutAPriceHasNoOffer(String price) {
        Reading reading = readBetweenSoundItems(new Item(2, "\"Unpriced\"", price));

        assertThat(reading.listings())
                .extracting(listing -> listing.offers().size())
                .containsExactly(1, 0, 1);
        assertThat(reading.malformed()).isEmpty();
    }

    @Test
    void aListingWithoutATitleIsMalformed() {
        assertThat(readBetweenSoundItems(new Item(2, "\" \"", "5")).malformed()).hasSize(1);
    }

    @Test
    void aPriceKeepsDigitsThatADoubleWouldLose() {
        Reading reading = readBetweenSoundItems(new Item(2, "\"Dear\"", "123456789012345"));

        assertThat(offers(reading).get(1).price()).isEqualByComparingTo("123456789012345");
    }

    @Test
    void textIsOneBoundedLineAndOtherwiseUntouched() {
        String title = "\" <b>Fig\\u0000\\n\\u001b 무화과 " + "x".repeat(900) + "\"";

        assertThat(offers(readBetweenSoundItems(new Item(2, title, "5"))).get(1).title())
                .startsWith("<b>Fig 무화과 x")
                .hasSize(500);
    }

    @Test
    void aPageThatWasNotFetchedHoldsNothing() {
        Page page = Page.unread(platform().name(), MemoryShop.ORIGIN, PageState.FAILED, "answered 500");

        assertThat(platform().read(page)).isEqualTo(Reading.NOTHING);
    }

    @Test
    void aDamagedPageIsReadWithoutThrowing() {
        MemoryShop shop = shopWith(List.of(Item.range(1, 2)));
        platform().list(shop);
        Page sound = shop.pages.get(0);

        Random random = new Random(1);
        byte[] noise = "{}[]\",:0-e.\\ é".getBytes(UTF_8);
        List<Reading.Malformed> reported = new ArrayList<>();

        for (int round = 0; round < 3000; round++) {
            byte[] body = sound.document().body().clone();
            body[random.nextInt(body.length)] = noise[random.nextInt(noise.length)];
            Document damaged = new Document(sound.url(), null, body);
            Page page = new Page(
                    sound.platform(), sound.kind(), sound.url(), sound.state(), damaged, List.of(), null, null, null);
            reported.addAll(platform().read(page).malformed());
        }

        assertThat(reported).isNotEmpty();
    }
}
