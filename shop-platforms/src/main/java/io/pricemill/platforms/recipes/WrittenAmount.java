package io.pricemill.platforms.recipes;

import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An amount as a recipe found it.
 *
 * @param context the text that a regex cut it from, which may name the currency
 * @param isData whether it stood in JSON or in an attribute
 */
record WrittenAmount(String text, String context, boolean isData, int minorUnits) {
    private static final Pattern DOTTED = Pattern.compile("\\d+(\\.\\d+)?");
    private static final Pattern WHOLE = Pattern.compile("\\d+(\\.0+)?");
    private static final Pattern THOUSANDS_OR_DECIMALS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    // Java servers write ten million as 1.0E7.
    private static final Pattern SCIENTIFIC = Pattern.compile("\\d(\\.\\d{1,20})?[eE][-+]?\\d{1,2}");
    // PriceText passes over these, and would find a price in what is left.
    private static final Pattern NO_SHOP_PRICE = Pattern.compile("^[-−](?![\\d.,]+ ?%)|^[\\[{]|^[\\d.]+[eE][-+]?\\d+$");

    Optional<String> currency(@Nullable String hint) {
        return PriceText.currency(text, hint).or(() -> PriceText.currency(context, hint));
    }

    /** Empty for zero. Throws {@link Unreadable} for text that is no price. */
    Optional<BigDecimal> value(@Nullable String hint) {
        if (isData && SCIENTIFIC.matcher(text).matches()) {
            return Amounts.plain(new BigDecimal(text).movePointLeft(minorUnits).toPlainString());
        }
        if (minorUnits > 0) {
            if (!WHOLE.matcher(text).matches()) {
                throw new Unreadable(ShopText.quote(text) + " is not a whole number of minor units");
            }
            return Amounts.plain(text).map(amount -> amount.movePointLeft(minorUnits));
        }
        String currency = currency(hint).orElse(hint);
        boolean ambiguous = THOUSANDS_OR_DECIMALS.matcher(text).matches();
        boolean forShoppers = !isData || PriceText.hasCurrencySign(context);
        if (DOTTED.matcher(text).matches() && !(ambiguous && forShoppers)) {
            return Amounts.plain(text);
        }
        if (ambiguous && currency == null && !PriceText.hasCurrencySign(context)) {
            throw new Unreadable(ShopText.quote(text) + " can be read in two ways; set the shop's currency");
        }
        if (NO_SHOP_PRICE.matcher(text).find()) {
            throw Amounts.notAPrice(text);
        }
        BigDecimal amount = PriceText.amount(text, currency).orElseThrow(() -> Amounts.notAPrice(text));
        return Amounts.plain(amount.toPlainString());
    }
}
