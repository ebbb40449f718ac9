package io.pricemill.monitor.prices;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.Target;
import io.pricemill.monitor.alerts.Alert;

/** The words for a watch that cannot alert. */
final class WatchAlerts {
    private WatchAlerts() {}

    static Alert noSuchProduct(PriceWatch watch, Installation.Commands commands) {
        String cure = watch.id() == null ? "correct it under watches" : "replace the watch";
        String text = """
                The catalogue has no product %s: the id is wrong, or no shop lists it any more.
                The watch stays in force. Look the id up, and %s.""".formatted(watch.text(), cure);
        return new Alert(title(watch, "finds no product"), text, commands.line("export products"));
    }

    static Alert noMatch(PriceWatch watch, Installation.Commands commands) {
        String text = """
                No offer matches the %s "%s".
                The watch stays in force, in case one comes. Check how the shops spell it.""".formatted(watch.subject().code(), watch.text());
        return new Alert(title(watch, "finds no offer"), text, commands.line("export offers"));
    }

    static Alert noRate(PriceWatch watch, Target target, String currency) {
        String text;
        if (currency.equals(Survey.NO_CURRENCY)) {
            text =
                    "Some of its offers state no currency, so they are not held against its target.\nGive their shop a currency.";
        } else if (target.currency() == null) {
            text =
                    "Its target has no currency, so prices in %s are not held against it.\nGive the watch or the site a currency."
                            .formatted(currency);
        } else {
            text =
                    "There is no rate between %s and %s, so prices in %s are not held against its target.\nAdd one under rates.fixed, or give the target in %s."
                            .formatted(currency, target.currency(), currency, currency);
        }
        return new Alert(title(watch, "cannot compare some prices"), text, null);
    }

    private static String title(PriceWatch watch, String problem) {
        return "The watch \"%s\" %s".formatted(watch.name(), problem);
    }
}
