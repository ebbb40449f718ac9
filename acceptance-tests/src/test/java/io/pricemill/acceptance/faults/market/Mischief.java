package io.pricemill.acceptance.faults.market;

import io.pricemill.simulator.shops.Item;
import java.util.List;

/** What a shop does to one visit. */
public enum Mischief {
    NONE,
    /** Answers 429 twice, and then goes on. */
    THROTTLE,
    /** Falls silent half-way through its second page. */
    STALL,
    /** Keeps back its last answer until it is told to go on. */
    HOLD_LAST_ANSWER,
    /** Breaks off every answer from its second page on. */
    CUT_OFF_EARLY,
    /** Answers 403 once it has served enough to pass the gate. */
    CUT_OFF_LATE,
    /** Shows half of its catalogue as the whole. */
    SHRINK,
    /** Shows no catalogue at all. */
    EMPTY,
    /** Shows cents as whole amounts. */
    CENTS,
    /** Gives everything a new id. */
    RENUMBER;

    public static final List<Mischief> LIES = List.of(SHRINK, EMPTY, CENTS, RENUMBER);
    public static final List<Mischief> CUTS = List.of(CUT_OFF_EARLY, CUT_OFF_LATE);
    private static final long OTHER_IDS = 1_000_000;

    boolean isBad() {
        return LIES.contains(this) || this == STALL || this == CUT_OFF_EARLY;
    }

    List<Item> shown(List<Item> catalogue) {
        return switch (this) {
            case SHRINK -> catalogue.subList(0, catalogue.size() / 2);
            case EMPTY -> List.of();
            case CENTS -> catalogue.stream().map(Mischief::inCents).toList();
            case RENUMBER -> catalogue.stream().map(Mischief::renumbered).toList();
            default -> catalogue;
        };
    }

    private static Item inCents(Item item) {
        return item.withPrice(item.variants().get(0).price().movePointRight(2));
    }

    private static Item renumbered(Item item) {
        Item.Variant old = item.variants().get(0);
        var variant = new Item.Variant(old.id() + OTHER_IDS, "", old.price(), old.listPrice(), old.inStock(), null);
        return new Item(item.id() + OTHER_IDS, item.brand(), item.name(), List.of(variant));
    }
}
