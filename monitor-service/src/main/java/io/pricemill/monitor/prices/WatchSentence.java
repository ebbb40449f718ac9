package io.pricemill.monitor.prices;

import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Target;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says what a watch watches. */
final class WatchSentence {
    private WatchSentence() {}

    /** @param siteCurrency the configured one, if any */
    static String of(PriceWatch watch, @Nullable String siteCurrency) {
        String offer = switch (watch.subject()) {
            case PRODUCT -> "an offer of product " + watch.text();
            case BRAND -> "an offer of the brand \"" + watch.text() + "\"";
            case SEARCH -> "an offer that matches \"" + watch.text() + "\"";
        };
        List<String> events = new ArrayList<>();
        Target target = watch.target();
        if (target != null) {
            events.add(reaches(target, siteCurrency));
        }
        BigDecimal drop = watch.drop();
        if (drop != null) {
            events.add("falls by " + drop.toPlainString() + "% or more");
        }
        if (watch.recordLow()) {
            events.add("reaches a record low");
        }
        if (watch.restock()) {
            events.add("is back in stock");
        }
        return "Alerts when %s %s.".formatted(offer, String.join(", or ", events));
    }

    private static String reaches(Target target, @Nullable String siteCurrency) {
        String amount = target.amount().toPlainString();
        String currency = target.currency() != null ? target.currency() : siteCurrency;
        return currency == null
                ? "costs %s or less in the site's currency".formatted(amount)
                : "costs %s %s or less".formatted(amount, currency);
    }
}
