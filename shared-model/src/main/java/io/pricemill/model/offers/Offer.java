package io.pricemill.model.offers;

import java.math.BigDecimal;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/**
 * One thing with a price on it. Amounts are in major units and scaled alike, so equal prices are equal records.
 *
 * @param id the shop's own, stable id
 * @param listPrice the price before a discount; dropped unless it is above {@code price}
 * @param currency an ISO 4217 code, or null where neither the shop nor the configuration gives one
 * @param source where its price was read, such as {@code json-ld}
 * @param mpn the maker's part number, which unlike {@code sku} is the same in every shop
 */
public record Offer(
        String id,
        String title,
        @Nullable String brand,
        @Nullable String sku,
        @Nullable String gtin,
        BigDecimal price,
        @Nullable BigDecimal listPrice,
        @Nullable String currency,
        Availability availability,
        @Nullable String url,
        @Nullable String image,
        @Nullable String source,
        @Nullable String mpn) {

    public static final int MAX_ID_LENGTH = 300;
    private static final int MAX_WHOLE_DIGITS = 15;
    private static final int MAX_DECIMALS = 20;
    private static final int USUAL_DECIMALS = 2;

    /** Refuses, with an {@link IllegalArgumentException}, a bad id, amount or currency code. */
    public Offer {
        if (id.isBlank() || id.length() > MAX_ID_LENGTH) {
            throw new IllegalArgumentException("an id must have 1 to " + MAX_ID_LENGTH + " characters");
        }
        if (price.signum() <= 0) {
            throw new IllegalArgumentException("a price must be positive");
        }
        int decimals = currency == null
                ? USUAL_DECIMALS
                : Currency.getInstance(currency).getDefaultFractionDigits();
        price = scaled(price, decimals);
        listPrice = listPrice != null && listPrice.compareTo(price) > 0 ? scaled(listPrice, decimals) : null;
    }

    /** An offer whose source is not known. */
    public Offer(
            String id,
            String title,
            @Nullable String brand,
            @Nullable String sku,
            @Nullable String gtin,
            BigDecimal price,
            @Nullable BigDecimal listPrice,
            @Nullable String currency,
            Availability availability,
            @Nullable String url,
            @Nullable String image) {
        this(id, title, brand, sku, gtin, price, listPrice, currency, availability, url, image, null, null);
    }

    public Offer withId(String other) {
        return new Offer(
                other, title, brand, sku, gtin, price, listPrice, currency, availability, url, image, source, mpn);
    }

    public Offer withCurrency(@Nullable String other) {
        return new Offer(id, title, brand, sku, gtin, price, listPrice, other, availability, url, image, source, mpn);
    }

    private static BigDecimal scaled(BigDecimal amount, int decimals) {
        BigDecimal bare = amount.stripTrailingZeros();
        if (bare.scale() > MAX_DECIMALS || (long) bare.precision() - bare.scale() > MAX_WHOLE_DIGITS) {
            throw new IllegalArgumentException("an amount has too many digits to be a price");
        }
        return bare.setScale(Math.max(bare.scale(), Math.max(decimals, 0)));
    }
}
