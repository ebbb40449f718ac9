package io.pricemill.platforms.woocommerce;

import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A record's {@code prices}: whole numbers of minor units, whose size the shop sets regardless of ISO 4217. */
record Prices(JsonNode json) {
    private static final Pattern MINOR_UNIT = Pattern.compile("\\d");

    static Prices of(JsonNode product) {
        JsonNode prices = product.path("prices");
        if (!prices.isObject() && !prices.isMissingNode() && !prices.isNull()) {
            throw new Unreadable("its prices are not an object");
        }
        return new Prices(prices);
    }

    Optional<BigDecimal> price() {
        return amount(json.path("price"));
    }

    Optional<BigDecimal> lowest() {
        return amount(json.at("/price_range/min_amount")).or(this::price);
    }

    @Nullable
    BigDecimal regular() {
        return Amounts.orNull(() -> amount(json.path("regular_price")));
    }

    @Nullable
    String currency() {
        return ShopText.of(json.path("currency_code"));
    }

    private Optional<BigDecimal> amount(JsonNode value) {
        return Amounts.of(value).map(this::inMajorUnits);
    }

    private BigDecimal inMajorUnits(BigDecimal minorUnits) {
        if (minorUnits.scale() > 0) {
            throw new Unreadable("the price " + minorUnits + " is not a whole number of minor units");
        }
        String decimals = ShopText.of(json.path("currency_minor_unit"));
        if (decimals == null || !MINOR_UNIT.matcher(decimals).matches()) {
            throw new Unreadable("the price has no usable currency_minor_unit");
        }
        return minorUnits.movePointLeft(Integer.parseInt(decimals));
    }
}
