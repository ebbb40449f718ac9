package io.pricemill.monitor.alerts;

import org.jspecify.annotations.Nullable;

/** A message for the operator, as plain text, and the command that they may run. */
public record Alert(String title, String text, @Nullable String command) {

    static Alert recovered(String title) {
        return new Alert("Recovered: " + title, "This is over, and needs nothing from you.", null);
    }

    /** Ends a phrase with one full stop. */
    public static String sentence(String phrase) {
        return phrase.endsWith(".") ? phrase : phrase + ".";
    }
}
