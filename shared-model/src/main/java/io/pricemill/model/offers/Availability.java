package io.pricemill.model.offers;

import io.pricemill.model.Coded;

/** Whether an offer can be bought. */
public enum Availability implements Coded {
    IN_STOCK,
    OUT_OF_STOCK,
    PREORDER,
    UNKNOWN,
    /** Absent from its shop's last complete run. No shop says this; Pricemill does. */
    MISSING;

    public boolean canBeBought() {
        return this != MISSING && this != OUT_OF_STOCK;
    }
}
