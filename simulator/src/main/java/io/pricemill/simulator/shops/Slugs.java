package io.pricemill.simulator.shops;

import java.util.Locale;

/** Names as they appear in addresses. */
public final class Slugs {
    private Slugs() {}

    /** Ends in the id, because names need not be unique. */
    static String of(Item item) {
        return of(item.name() + " " + item.id());
    }

    public static String of(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-").replaceAll("^-|-$", "");
    }
}
