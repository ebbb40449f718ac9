package io.pricemill.standalone.hosting;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Turns Ctrl-C and SIGTERM into a request that the command's own thread answers, so that everything is closed in order
 * by the same code as on any other exit.
 */
public final class StopSignal {
    /** The status that shells give a command ended by Ctrl-C. */
    public static final int INTERRUPTED = 130;

    private static final Duration LONGEST_STOP = Duration.ofSeconds(60);

    private final CountDownLatch requested = new CountDownLatch(1);
    private volatile boolean awaitsCommand = true;

    /** Unwinds a command that was asked to stop. */
    public static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private StopSignal() {}

    public static StopSignal install() {
        var signal = new StopSignal();
        Thread command = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            signal.requested.countDown();
            try {
                if (signal.awaitsCommand) {
                    command.join(LONGEST_STOP.toMillis());
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }));
        return signal;
    }

    /** For a command with nothing to close, and long work that cannot look up: a signal ends the process at once. */
    public void needsNoNotice() {
        awaitsCommand = false;
    }

    public void check() {
        if (requested.getCount() == 0) {
            throw new Stopped();
        }
    }

    /** Waits, or throws {@link Stopped} as soon as a stop is requested. */
    public void pause(Duration time) {
        try {
            if (!requested.await(time.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw new Stopped();
    }

    /** Ends the process. Unless a signal came, Java's own hooks finish first, and so a flight recording is saved. */
    public void exit(int status) {
        System.out.flush();
        needsNoNotice();
        if (requested.getCount() == 0) {
            // The hooks are running already. An ordinary exit would block behind them, and could not set the status.
            Runtime.getRuntime().halt(status);
        }
        System.exit(status);
    }
}
