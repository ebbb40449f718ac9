package io.pricemill.monitor.alerts;

import io.pricemill.kit.settings.Destination;
import java.time.Duration;
import java.time.Instant;

/**
 * What came of posting one test message straight to a destination, as alerts are posted but with no queue.
 *
 * @param outcome in words that hold no secret
 */
public record ChannelTrial(boolean delivered, String outcome) {

    public static ChannelTrial of(Destination destination, Instant now) throws InterruptedException {
        String kinds = switch (destination.scope()) {
            case ALL -> "Operating alerts and price alerts";
            case OPERATING -> "Operating alerts";
            case PRICES -> "Price alerts";
        };
        String text = "%s arrive here, through %s. Nothing is wrong.".formatted(kinds, destination.key());
        var alert = new Alert("Test alert from Pricemill", text, null);
        Sender.Result result = Sender.to(destination).send(AlertBook.Entry.unstored(alert, now));
        String outcome = switch (result.next()) {
            case DONE -> "delivered";
            case DROP -> "not delivered: it %s, refusing the message.".formatted(result.detail());
            case STOP -> "not delivered: it %s. Correct its address or token.".formatted(result.detail());
            case RETRY -> "not delivered: it %s. %s".formatted(result.detail(), advice(result.pause()));
        };
        return new ChannelTrial(result.next() == Sender.Next.DONE, outcome);
    }

    private static String advice(Duration pause) {
        return pause.isZero()
                ? "Check its address, and that the service is up."
                : "Try again in %d s.".formatted(pause.plusMillis(999).toSeconds());
    }
}
