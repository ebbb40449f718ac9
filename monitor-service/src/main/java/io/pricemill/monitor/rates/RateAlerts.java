package io.pricemill.monitor.rates;

import io.pricemill.model.money.Currencies;
import io.pricemill.model.money.EuroRates;
import io.pricemill.monitor.alerts.Alert;
import java.net.URI;
import java.time.LocalDate;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The incidents about exchange rates that should be open, by name. */
final class RateAlerts {
    static final String PREFIX = "rates/";
    private static final String OLD = PREFIX + "old";

    /** Longer than the ECB's longest break, at Easter. */
    private static final int OLD_AFTER_DAYS = 7;

    private RateAlerts() {}

    /**
     * @param source null if the ECB's rates are switched off
     * @param problem what went wrong with the newest attempt, if anything did
     */
    static Map<String, Alert> of(
            Currencies currencies, @Nullable URI source, @Nullable String problem, LocalDate today) {
        Map<String, Alert> incidents = new TreeMap<>();
        String site = currencies.site();
        SortedSet<String> lacking = currencies.withoutRate();
        EuroRates ecb = currencies.ecb();
        if (site == null || currencies.leftToTheEcb().isEmpty()) {
            return incidents;
        }
        if (source == null) {
            lacking.forEach(each -> incidents.put(PREFIX + each, noRate(each, site, "rates.ecb is off")));
        } else if (ecb == null) {
            incidents.put(PREFIX + "missing", missing(lacking, site, cause(source, problem)));
        } else {
            incidents.putAll(unlisted(currencies, site));
            boolean isInUse = !lacking.equals(currencies.leftToTheEcb());
            if (isInUse && today.isAfter(ecb.day().plusDays(OLD_AFTER_DAYS))) {
                incidents.put(OLD, old(ecb.day(), cause(source, problem)));
            }
        }
        return incidents;
    }

    /** Old rates alert for targets too. A target that has no rate at all has its watch's own alert. */
    static Map<String, Alert> of(
            Currencies offers,
            Currencies withTargets,
            @Nullable URI source,
            @Nullable String problem,
            LocalDate today) {
        Map<String, Alert> incidents = of(offers, source, problem, today);
        Alert old = of(withTargets, source, problem, today).get(OLD);
        if (old != null) {
            incidents.put(OLD, old);
        }
        return incidents;
    }

    /** Blames the currency that the ECB lacks, which may be the site's own. */
    private static Map<String, Alert> unlisted(Currencies currencies, String site) {
        Map<String, Alert> incidents = new TreeMap<>();
        for (String currency : currencies.withoutRate()) {
            boolean siteIsToBlame = currencies.isTiedToTheEuro(currency);
            String culprit = siteIsToBlame ? site : currency;
            String other = siteIsToBlame ? currency : site;
            incidents.putIfAbsent(PREFIX + culprit, noRate(culprit, other, "the ECB does not list " + culprit));
        }
        return incidents;
    }

    private static Alert noRate(String currency, String other, String why) {
        String text = """
                Prices in %1$s are not compared with prices in %2$s, because %3$s.
                Add "1 %1$s = AMOUNT %2$s" to rates.fixed in the configuration, and start Pricemill again.""".formatted(currency, other, why);
        return new Alert("No exchange rate for " + currency, text, null);
    }

    private static Alert missing(SortedSet<String> currencies, String site, String cause) {
        String text = """
                Prices in %s are published, but not compared with prices in %s.
                %s
                The file is asked for again every hour, and at each start.
                Check rates.ecb in the configuration, or give rates under rates.fixed.""".formatted(String.join(", ", currencies), site, cause);
        return new Alert("Exchange rates are missing", text, null);
    }

    private static Alert old(LocalDate day, String cause) {
        String text = """
                Prices are still compared at the ECB's rates of %s.
                %s
                Check rates.ecb in the configuration, or give rates under rates.fixed.""".formatted(day, cause);
        return new Alert("Exchange rates are old", text, null);
    }

    private static String cause(URI source, @Nullable String problem) {
        return problem == null
                ? source.getHost() + " has no newer file."
                : "No rates came from %s: %s".formatted(source.getHost(), Alert.sentence(problem));
    }
}
