package io.pricemill.platforms.storefront;

import io.pricemill.platforms.reading.ShopText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Currency;
import org.jspecify.annotations.Nullable;

/** Shops that add tax by arithmetic keep amounts such as 198.99996, and round only for show. */
public final class Rounding {
    private static final int USUAL_DECIMALS = 2;

    private Rounding() {}

    /** The amount as the shop shows it. One below a single unit may really be priced in fractions of a cent. */
    public static BigDecimal asShown(BigDecimal amount, @Nullable String currency) {
        String code = ShopText.currency(currency);
        int decimals =
                code == null ? USUAL_DECIMALS : Currency.getInstance(code).getDefaultFractionDigits();
        return amount.compareTo(BigDecimal.ONE) < 0 ? amount : amount.setScale(decimals, RoundingMode.HALF_UP);
    }
}
