package io.pricemill.platforms;

import static io.pricemill.platforms.MemoryShop.offers;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** What a platform with numbered list pages must do as well. */
public abstract class PagedPlatformContract extends PartedPlatformContract {

    protected abstract String entry(Item item);

    /** A list page around comma-separated entries. */
    protected abstract String page(String entries);

    private String page(List<Item> items) {
        return page(items.stream().map(this::entry).collect(Collectors.joining(",")));
    }

    @Override
    protected void stock(MemoryShop shop, String folder, List<List<Item>> parts) {
        for (int part = 1; part <= parts.size(); part++) {
            shop.serve(folder + partAddress(part), page(parts.get(part - 1)));
        }
        shop.serve(folder + partAddress(parts.size() + 1), page(""));
    }

    @Test
    void aRepeatedLastPageEndsTheList() {
        MemoryShop shop = new MemoryShop()
                .serve(partAddress(1), page(Item.range(1, 2)))
                .otherwise(url -> page(entry(Item.of(3)) + ",null").getBytes(UTF_8));

        assertThat(offers(shop.crawl(platform()))).hasSize(3);
        assertThat(shop.requests).last().isEqualTo(partAddress(3));
    }

    @Test
    void anyPageOfKnownListingsEndsTheListAndNothingAfterItIsAsked() {
        for (int seed = 0; seed < SEEDS; seed++) {
            var random = new Random(seed);
            List<List<Item>> parts = partsWithRepeats(random);
            List<Item> known = parts.stream()
                    .flatMap(List::stream)
                    .filter(item -> random.nextBoolean())
                    .toList();
            int end = parts.size() + 1;
            MemoryShop shop = shopWith(parts)
                    .serve(partAddress(end), page(known))
                    .serve(partAddress(end + 1), page(Item.range(99, 99)));

            assertThat(titles(shop.crawl(platform()))).as("seed %d", seed).isEqualTo(titles(parts));
            assertThat(shop.requests).as("seed %d", seed).last().isEqualTo(partAddress(end));
        }
    }

    @Test
    void aPageWithOneNewListingIsNotTheEnd() {
        MemoryShop shop = shopWith(List.of(Item.range(1, 3), Item.range(2, 4), Item.range(5, 5)));

        assertThat(shop.crawl(platform()).listings()).extracting(Listing::id).contains("4", "5");
    }

    @Test
    void aPageOfMalformedEntriesIsNotTheEnd() {
        MemoryShop shop = shopWith(List.of(Item.range(1, 1), List.of(), Item.range(2, 2)))
                .serve(partAddress(2), page("null, 7, [{\"id\":9}], {\"id\":{\"id\":9}}"));

        Reading reading = shop.crawl(platform());

        assertThat(reading.listings()).extracting(Listing::id).containsExactly("1", "2");
        assertThat(reading.malformed()).hasSize(4).allMatch(malformed -> malformed.listing() == null);
    }

    @Test
    void endlessPagesOfMalformedEntriesCutTheRunOff() {
        MemoryShop shop = new MemoryShop().otherwise(url -> page("{}").getBytes(UTF_8));

        assertThatThrownBy(() -> platform().list(shop))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("list page 3");
    }

    @Test
    void aByteOrderMarkAndAStrayByteDoNotCostThePage() {
        String text = "\uFEFF" + page(entry(new Item(1, "\"Caf~\"", "5")));
        byte[] body = text.getBytes(UTF_8);
        body[text.indexOf('~') + 2] = (byte) 0xE9;
        MemoryShop shop = shopWith(List.of(List.of())).serve(partAddress(1), body);

        assertThat(offers(shop.crawl(platform())).get(0).title()).isEqualTo("Caf\uFFFD");
    }
}
