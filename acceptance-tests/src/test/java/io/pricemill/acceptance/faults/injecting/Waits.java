package io.pricemill.acceptance.faults.injecting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Callable;

/** Waiting amid faults, where a look that fails only means "not yet". */
public final class Waits {
    /** Several processes may be starting at once on a busy machine, and a publication may wait minutes for its retry. */
    public static final Duration PATIENCE = Duration.ofMinutes(10);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(200);

    private Waits() {}

    /** False if the time ran out. */
    public static boolean within(Duration time, Callable<Boolean> condition) throws InterruptedException {
        return within(time, BETWEEN_LOOKS, condition);
    }

    static boolean within(Duration time, Duration betweenLooks, Callable<Boolean> condition)
            throws InterruptedException {
        long start = System.nanoTime();
        while (!holds(condition)) {
            if (System.nanoTime() - start > time.toNanos()) {
                return false;
            }
            Thread.sleep(betweenLooks.toMillis());
        }
        return true;
    }

    public static void require(String what, Callable<Boolean> condition) throws InterruptedException {
        assertThat(within(PATIENCE, condition)).as(what).isTrue();
    }

    /** The first answer that a look gives. */
    public static <T> T forValue(Callable<T> look) {
        return await().atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(BETWEEN_LOOKS)
                .dontCatchUncaughtExceptions()
                .ignoreExceptions()
                .until(look, Objects::nonNull);
    }

    public static boolean holds(Callable<Boolean> condition) throws InterruptedException {
        try {
            return condition.call();
        } catch (InterruptedException e) {
            throw e;
        } catch (Exception | AssertionError e) {
            return false;
        }
    }
}
