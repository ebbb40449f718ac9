package io.pricemill.acceptance.killing;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;

/** Shops whose prices change between commands, and a record of what they showed when. */
final class Market implements AutoCloseable {
    private static final int ITEMS = 600;
    private static final int ONE_CHANGE_IN = 5;

    private final Random dice;
    private final NavigableMap<Instant, List<Item>> editions = new TreeMap<>();
    private final Map<String, SimulatedShop> shops = new TreeMap<>();
    private List<Item> items = Items.numbered(ITEMS);

    Market(Random dice) {
        this.dice = dice;
        shops.put("alder", SimulatedShop.shopify(items));
        shops.put("birch", SimulatedShop.wooCommerce(items));
        shops.put("cedar", SimulatedShop.shopify(items).etags());
    }

    List<String> shopIds() {
        return List.copyOf(shops.keySet());
    }

    String[] entries() {
        return shops.entrySet().stream()
                .map(shop -> Operator.shop(shop.getKey(), shop.getValue()))
                .toArray(String[]::new);
    }

    void changePrices() {
        items = items.stream()
                .map(item -> dice.nextInt(ONE_CHANGE_IN) == 0 ? item.withPrice(anyPrice()) : item)
                .toList();
        shops.values().forEach(shop -> shop.stock(items));
        editions.put(Instant.now(), items);
    }

    List<Item> shownAt(Instant time) {
        return editions.floorEntry(time).getValue();
    }

    int requests() {
        return shops.values().stream().mapToInt(shop -> shop.requests().size()).sum();
    }

    private BigDecimal anyPrice() {
        return BigDecimal.valueOf(1000 + dice.nextInt(600), 2);
    }

    @Override
    public void close() {
        shops.values().forEach(SimulatedShop::close);
    }
}
