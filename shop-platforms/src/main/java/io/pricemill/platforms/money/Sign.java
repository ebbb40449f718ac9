package io.pricemill.platforms.money;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a symbol, code or word says about the currency.
 *
 * @param codes every currency written this way
 * @param usual the one meant when nothing else is known, if there is one
 * @param doubtful whether the spelling is also an ordinary word or letter
 */
record Sign(List<String> codes, @Nullable String usual, boolean doubtful) {

    Optional<String> currency(@Nullable String hint) {
        return Optional.ofNullable(fits(hint) ? hint : usual);
    }

    boolean fits(@Nullable String code) {
        return code != null && codes.contains(code);
    }

    /** Whether this sign tells which currency the other means, as {@code CAD} does for {@code $}. */
    boolean narrows(Sign other) {
        return codes.size() < other.codes.size() && other.fits(usual);
    }
}
