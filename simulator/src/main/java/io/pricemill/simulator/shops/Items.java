package io.pricemill.simulator.shops;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** Quick catalogues for tests. */
public final class Items {
    private static final long VARIANT_IDS_FROM = 1_000_000;

    private Items() {}

    /**
     * Items 1 to {@code count}, in stock and without options or barcodes. Item n is "Item n" by Acme, costs 10.00 plus
     * n cents, and has the variant 1,000,000 + n.
     */
    public static List<Item> numbered(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(Items::item).toList();
    }

    private static Item item(int number) {
        BigDecimal price = BigDecimal.valueOf(1000L + number, 2);
        var variant = new Item.Variant(VARIANT_IDS_FROM + number, "", price, null, true, null);
        return new Item(number, "Acme", "Item " + number, List.of(variant));
    }
}
