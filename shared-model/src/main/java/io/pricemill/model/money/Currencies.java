package io.pricemill.model.money;

import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The currencies that offers are in, and what is known of their rates.
 *
 * @param configured the site's currency, if the configuration names one
 * @param offers how many offers are in each currency
 * @param ecb null if there are none, or they are switched off
 */
public record Currencies(
        @Nullable String configured,
        Map<String, Long> offers,
        List<FixedRate> fixed,
        @Nullable EuroRates ecb) {

    /** The configured one, or else the commonest, and on a tie the first in the alphabet. */
    public @Nullable String site() {
        if (configured != null) {
            return configured;
        }
        return offers.entrySet().stream()
                .min(Map.Entry.<String, Long>comparingByValue(Comparator.reverseOrder())
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    /** With further currencies that need a rate, though no offer is in them. They do not decide the site's. */
    public Currencies including(Collection<String> further) {
        String site = site();
        if (site == null) {
            return this;
        }
        Map<String, Long> all = new HashMap<>(offers);
        further.forEach(currency -> all.putIfAbsent(currency, 0L));
        return new Currencies(site, all, fixed, ecb);
    }

    /** Has rates only for the currencies that offers are in: no other is kept up to date. */
    public Exchange exchange() {
        String site = site();
        if (site == null) {
            return Exchange.NONE;
        }
        SortedMap<String, Rate> rates = new TreeMap<>(CrossRates.into(site, fixed, ecb));
        rates.keySet().retainAll(offers.keySet());
        return new Exchange(site, Collections.unmodifiableSortedMap(rates));
    }

    /** The currencies whose offers cannot be compared in the site's. */
    public SortedSet<String> withoutRate() {
        Exchange exchange = exchange();
        SortedSet<String> lacking = new TreeSet<>(offers.keySet());
        lacking.removeIf(currency ->
                currency.equals(exchange.currency()) || exchange.rates().containsKey(currency));
        return lacking;
    }

    /** The currencies for which the configuration gives no rate. */
    public SortedSet<String> leftToTheEcb() {
        return new Currencies(configured, offers, fixed, null).withoutRate();
    }

    /** Whether the ECB lists the currency, or one that fixed rates tie it to. */
    public boolean isTiedToTheEuro(String currency) {
        return currency.equals(EuroRates.EURO)
                || CrossRates.into(EuroRates.EURO, fixed, ecb).containsKey(currency);
    }
}
