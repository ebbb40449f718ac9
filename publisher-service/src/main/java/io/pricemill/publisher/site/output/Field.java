package io.pricemill.publisher.site.output;

import java.util.Locale;
import tools.jackson.core.io.SerializedString;

/** The names in the JSON of products, each encoded once. */
public enum Field {
    AT,
    AVAILABILITY,
    BRAND,
    CURRENCY,
    DROP,
    FAMILY,
    HISTORY,
    ID,
    IMAGE,
    LIST_PRICE,
    LOWEST,
    OFFERS,
    OTHER_SIZES,
    PAGE,
    POINTS,
    PRICE,
    PRODUCTS,
    SEEN_AT,
    SHOP,
    SIZE,
    TITLE,
    UNCONFIRMED,
    UNIT,
    UNIT_PRICE,
    URL;

    @SuppressWarnings("ImmutableEnumChecker") // It only caches its own bytes.
    final SerializedString encoded = new SerializedString(name().toLowerCase(Locale.ROOT));
}
