package io.pricemill.platforms.money;

import java.math.BigDecimal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A number that may be a price, with its currency sign and the place that both take up. */
record Figure(Numeral numeral, @Nullable Sign sign, int start, int end) {

    boolean isSigned() {
        return sign != null;
    }

    Optional<String> currency(@Nullable String hint) {
        return sign == null ? Optional.empty() : sign.currency(hint);
    }

    Optional<BigDecimal> amount(@Nullable String hint) {
        return numeral.value(sign == null ? hint : currency(hint).orElse(null));
    }
}
