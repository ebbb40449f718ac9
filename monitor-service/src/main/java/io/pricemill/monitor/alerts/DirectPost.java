package io.pricemill.monitor.alerts;

import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** Posts one alert to Discord for a command that has no database to queue it in. */
public final class DirectPost {
    private static final int TRIES = 3;
    private static final Duration SHORTEST_WAIT = Duration.ofSeconds(1);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(1);

    private DirectPost() {}

    /** Says what Discord did, unless it took the message. */
    public static Optional<String> toDiscord(URI webhook, Alert alert, Instant now) throws InterruptedException {
        var discord = new DiscordWebhook(webhook);
        var entry = AlertBook.Entry.unstored(alert, now);
        Sender.Result result = discord.send(entry);
        for (int tries = 1; tries < TRIES && isWorthWaitingFor(result); tries++) {
            Thread.sleep(Math.max(result.pause().toMillis(), SHORTEST_WAIT.toMillis()));
            result = discord.send(entry);
        }
        return result.next() == Sender.Next.DONE ? Optional.empty() : Optional.of(result.detail());
    }

    private static boolean isWorthWaitingFor(Sender.Result result) {
        return result.next() == Sender.Next.RETRY && result.pause().compareTo(LONGEST_WAIT) <= 0;
    }
}
