package io.pricemill.kit.work;

import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that is worth a try as a service stops, but must not hold it up when the broker or the database is away. */
public final class LastWords {
    private static final Logger LOG = LoggerFactory.getLogger(LastWords.class);
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private LastWords() {}

    public static void attempt(String what, Runnable work) {
        var thread = new Thread(work, what);
        thread.setDaemon(true);
        thread.setUncaughtExceptionHandler((ended, failure) -> LOG.info("Failed while {}", what, failure));
        thread.start();
        try {
            thread.join(PATIENCE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
