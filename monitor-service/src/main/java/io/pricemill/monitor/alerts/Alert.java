package io.pricemill.monitor.alerts;

import io.pricemill.kit.settings.Destination;
import io.pricemill.model.watches.PriceNews;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A message for the operator, as plain text, and the command that they may run.
 *
 * @param prices what a price alert is about, for each channel to show as much of as it can
 */
public record Alert(
        String title,
        String text,
        @Nullable String command,
        @Nullable PriceNews prices) {
    private static final int LONGEST_PRICE_TEXT = 4_000;

    /** An operating alert. */
    public Alert(String title, String text, @Nullable String command) {
        this(title, text, command, null);
    }

    public static Alert of(PriceNews news) {
        String text = PriceList.within(LONGEST_PRICE_TEXT, String::length, news, PriceList::plainItem);
        return new Alert(PriceList.title(news), text, null, news);
    }

    static Alert recovered(String title) {
        return new Alert("Recovered: " + title, "This is over, and needs nothing from you.", null);
    }

    /** This alert again, for an incident that has lasted so long. */
    Alert asReminder(Duration age) {
        long hours = age.plusMinutes(30).toHours();
        String lasted = hours < 48 ? hours + " h" : hours / 24 + " days";
        return new Alert("Still open after %s: %s".formatted(lasted, title), text, command);
    }

    /** Ends a phrase with one full stop. */
    public static String sentence(String phrase) {
        return phrase.endsWith(".") ? phrase : phrase + ".";
    }

    boolean goesTo(Destination destination) {
        return destination.scope().includes(prices != null);
    }
}
