package io.pricemill.acceptance.faults.market;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Mischief that waits for a shop's visits, one after another, until one of them runs into it. */
public final class Trap implements AutoCloseable {
    static final Trap NONE = new Trap(Mischief.NONE);

    private final Mischief mischief;
    private final CountDownLatch sprung = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);

    Trap(Mischief mischief) {
        this.mischief = mischief;
    }

    Mischief mischief() {
        return mischief;
    }

    boolean isSet() {
        return sprung.getCount() > 0 && closed.getCount() > 0;
    }

    void spring() {
        sprung.countDown();
    }

    /** False if no visit ran into it in that time. */
    public boolean springsWithin(Duration time) throws InterruptedException {
        return sprung.await(time.toMillis(), TimeUnit.MILLISECONDS);
    }

    void awaitClosing() {
        try {
            closed.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Also lets go of an answer that is kept back. */
    @Override
    public void close() {
        closed.countDown();
    }
}
