package io.pricemill.monitor.rates;

import java.util.Set;

/** The currencies that need a rate though no offer may be in them. */
@FunctionalInterface
public interface WantedCurrencies {
    /** Those that the targets of price watches name. */
    Set<String> ofTargets();
}
