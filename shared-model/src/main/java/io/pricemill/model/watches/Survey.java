package io.pricemill.model.watches;

import java.util.List;

/**
 * What a watch has met in one shop.
 *
 * @param watch the watch's key
 * @param matched whether it has ever covered an offer there
 * @param uncompared the currencies of prices that had no rate to its target, or were corrected since
 */
public record Survey(String watch, boolean matched, List<String> uncompared) {
    /** Stands for the currency of a price that states none. */
    public static final String NO_CURRENCY = "none";
}
