package io.pricemill.platforms.recipes;

import io.pricemill.model.PlainText;
import io.pricemill.model.offers.Availability;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads what a shop writes about stock: a flag, a count, a schema.org name or a few words. */
final class StockWords {
    private static final Set<String> NO = Set.of("false", "0", "n", "no", "f");
    private static final Set<String> YES = Set.of("true", "y", "yes", "t");
    private static final Pattern COUNT = Pattern.compile("-?\\d{1,15}(\\.\\d{1,9})?");
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
    private static final Pattern PREORDER = Pattern.compile("preorder|presale|backorder|vorbestell|예약");
    private static final Pattern NEARLY = Pattern.compile("almost|nearly|^fast|presque|^casi|임박");
    private static final Pattern OUT = Pattern.compile("outofstock|soldout|notinstock|nostock|unavailable|notavailable"
            + "|nolongeravailable|discontinued|ausverkauft|nicht(mehr)?(lieferbar|verfügbar|auflager)|épuisé|rupture"
            + "|indisponible|nodisponible|agotado|품절|재고없음");
    private static final Pattern IN = Pattern.compile(
            "^(https?schemaorg|only)?(leftinstock|instock|available$|limitedavailability|lowstock|auflager"
                    + "|sofort(lieferbar|verfügbar|versandfertig)|enstock|disponible$|재고있음|판매중$)");
    private static final int LONGEST = 200;

    private StockWords() {}

    static boolean isNo(String text) {
        return NO.contains(fold(text));
    }

    static Availability availability(String text) {
        String folded = fold(text);
        if (COUNT.matcher(folded).matches()) {
            return new BigDecimal(folded).signum() > 0 ? Availability.IN_STOCK : Availability.OUT_OF_STOCK;
        }
        String letters = NOT_LETTERS.matcher(folded).replaceAll("");
        if (PREORDER.matcher(letters).find()) {
            return Availability.PREORDER;
        }
        if (NEARLY.matcher(letters).find() && OUT.matcher(letters).find()) {
            return Availability.UNKNOWN;
        }
        if (NO.contains(folded)
                || folded.startsWith("0 ")
                || OUT.matcher(letters).find()) {
            return Availability.OUT_OF_STOCK;
        }
        return YES.contains(folded) || IN.matcher(letters).find() ? Availability.IN_STOCK : Availability.UNKNOWN;
    }

    private static String fold(String text) {
        return PlainText.oneLine(text, LONGEST).toLowerCase(Locale.ROOT);
    }
}
