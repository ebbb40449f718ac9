package io.pricemill.monitor.alerts;

import io.pricemill.model.Coded;
import java.util.Set;

/** The kinds of incident that a shop can have. */
public enum ShopTrouble implements Coded {
    HELD("run held"),
    FAILED("run failed"),
    PARTIAL("partial run"),
    STALE("prices are stale"),
    STUCK("run stuck");

    /** A shop's newest verdict is one of these at most. */
    public static final Set<ShopTrouble> OF_VERDICTS = Set.of(HELD, FAILED, PARTIAL);

    private final String words;

    ShopTrouble(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }

    public String titleFor(String shop) {
        return shop + ": " + words;
    }
}
