package io.pricemill.monitor.alerts;

import io.pricemill.kit.settings.Destination;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Posts an alert to one destination. Its address is a secret, so no result quotes it or an exception's text. */
interface Sender {

    /** What to do after a post. */
    enum Next {
        DONE,
        /** The destination will never take this message. */
        DROP,
        RETRY,
        /** The address or the token is wrong. Repeated tries could earn a ban. */
        STOP
    }

    /**
     * What came of a post, and the least time to wait before the next.
     *
     * @param detail worded to follow the destination's name
     */
    record Result(Next next, Duration pause, String detail) {
        static Result of(Next next, Duration pause, HttpResponse<?> response) {
            return new Result(next, pause, "answered " + response.statusCode());
        }
    }

    Result send(AlertBook.Entry entry) throws InterruptedException;

    static Sender to(Destination destination) {
        return switch (destination.channel()) {
            case DISCORD -> new DiscordWebhook(destination.url());
            case NTFY -> new NtfyTopic(destination);
            case WEBHOOK -> new JsonWebhook(destination);
        };
    }
}
