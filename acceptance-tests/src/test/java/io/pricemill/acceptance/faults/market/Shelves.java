package io.pricemill.acceptance.faults.market;

import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.Items;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * A catalogue that changes a little at each look, always within the gate's rules. Its first items are always there, and
 * the last sixth come and go.
 */
final class Shelves {
    private static final List<BigDecimal> FACTORS =
            List.of(BigDecimal.ONE, new BigDecimal("0.95"), new BigDecimal("1.04"), new BigDecimal("0.88"));
    private static final int CHANGES = 3;

    private final Random random;
    private final List<Item> originals;
    private final List<Item> items;
    private final Set<Long> away = new HashSet<>();

    Shelves(int size, long seed) {
        random = new Random(seed);
        originals = Items.numbered(size);
        items = new ArrayList<>(originals);
    }

    int alwaysThere() {
        return items.size() - items.size() / 6;
    }

    List<Item> next() {
        for (int change = 0; change < CHANGES; change++) {
            int place = random.nextInt(items.size());
            items.set(place, changed(originals.get(place)));
        }
        long passing = items.get(random.nextInt(alwaysThere(), items.size())).id();
        if (!away.add(passing)) {
            away.remove(passing);
        }
        return items.stream().filter(item -> !away.contains(item.id())).toList();
    }

    private Item changed(Item original) {
        Item.Variant usual = original.variants().get(0);
        BigDecimal price = usual.price()
                .multiply(FACTORS.get(random.nextInt(FACTORS.size())))
                .setScale(2, RoundingMode.HALF_UP);
        boolean onSale = price.compareTo(usual.price()) < 0 && random.nextBoolean();
        boolean inStock = random.nextInt(5) > 0;
        var variant = new Item.Variant(usual.id(), "", price, onSale ? usual.price() : null, inStock, null);
        return new Item(original.id(), original.brand(), original.name(), List.of(variant));
    }
}
