package io.pricemill.publisher.deploy.pages;

import io.pricemill.model.OperatorException;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats the calls of one deploy where that may help, and keeps the deploy within its time. */
final class Retries {
    private static final Logger LOG = LoggerFactory.getLogger(Retries.class);

    /** One try. */
    interface Call<T> {
        T make() throws CallFailed;
    }

    private final List<Duration> waits;
    private final Duration timeout;
    private final long startNanos = System.nanoTime();

    Retries(List<Duration> waits, Duration timeout) {
        this.waits = waits;
        this.timeout = timeout;
    }

    /** The purpose completes "asked to ...". */
    <T> T call(String purpose, Call<T> call) throws InterruptedException {
        pause(Duration.ZERO, "It had yet to " + purpose + ".");
        Iterator<Duration> remaining = waits.iterator();
        while (true) {
            try {
                return call.make();
            } catch (CallFailed failure) {
                if (!failure.kind().mayPass() || !remaining.hasNext()) {
                    throw new OperatorException(failure.explain(purpose));
                }
                LOG.warn("{} Trying again.", failure.explain(purpose));
                pause(Collections.max(List.of(remaining.next(), failure.retryAfter())), failure.explain(purpose));
            }
        }
    }

    /** Waits, unless that would outlast the deploy's time: then it fails, and says how things stood. */
    void pause(Duration wait, String state) throws InterruptedException {
        if (wait.plusNanos(System.nanoTime() - startNanos).compareTo(timeout) > 0) {
            throw new OperatorException("The deploy could not finish in %d s, its site.deploy.timeout. %s"
                    .formatted(timeout.toSeconds(), state));
        }
        // Unlike TimeUnit's, this sleep notices an interruption even when it is of no length.
        Thread.sleep(wait.toMillis());
    }
}
