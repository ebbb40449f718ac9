package io.pricemill.simulator.shops;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One listing of a simulated shop.
 *
 * @param name the title as the shop shows it; the brand is not added to it
 */
public record Item(long id, String brand, String name, List<Variant> variants) {

    public Item {
        if (variants.isEmpty()) {
            throw new IllegalArgumentException("Item " + id + " needs at least one variant");
        }
        variants = List.copyOf(variants);
    }

    /**
     * One thing with a price on it.
     *
     * @param label such as {@code 50ml}; empty for the only variant of an item without options
     */
    public record Variant(
            long id,
            String label,
            BigDecimal price,
            @Nullable BigDecimal listPrice,
            boolean inStock,
            @Nullable String gtin) {

        public Variant withPrice(BigDecimal newPrice) {
            return new Variant(id, label, newPrice, listPrice, inStock, gtin);
        }
    }

    /** The same item, with every variant at one price. */
    public Item withPrice(BigDecimal price) {
        return new Item(
                id,
                brand,
                name,
                variants.stream().map(variant -> variant.withPrice(price)).toList());
    }

    boolean hasOptions() {
        return variants.size() > 1 || !variants.get(0).label().isEmpty();
    }
}
