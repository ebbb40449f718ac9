package io.pricemill.model.recipes;

import java.util.Locale;

/** What a recipe can say about an offer. */
public enum RecipeField {
    ID,
    TITLE,
    BRAND,
    SKU,
    GTIN,
    MPN,
    PRICE,
    LIST_PRICE,
    CURRENCY,
    AVAILABILITY,
    /** A test: the offer is out of stock if it finds something. */
    SOLD_OUT,
    URL,
    IMAGE;

    /** Its key in the configuration. */
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isAmount() {
        return this == PRICE || this == LIST_PRICE;
    }
}
