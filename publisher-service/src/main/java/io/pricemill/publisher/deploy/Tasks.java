package io.pricemill.publisher.deploy;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Does file work on other threads, failing as if it were done on this one. */
public final class Tasks {

    /** Work on files. */
    public interface Work {
        void run() throws IOException;
    }

    private Tasks() {}

    public static Future<?> submit(ExecutorService threads, Work work) {
        return threads.submit(() -> {
            work.run();
            return true;
        });
    }

    /** Throws what the task threw. An interrupt is kept, and comes out as an {@link InterruptedIOException}. */
    public static <T> T await(Future<T> task) throws IOException {
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof IOException failure) {
                throw failure;
            }
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            throw new IllegalStateException(e.getCause());
        }
    }

    /** Interrupts what is running and waits for its end, even if this thread is interrupted too. */
    public static void stop(ExecutorService threads) {
        threads.shutdownNow();
        boolean interrupted = false;
        while (!threads.isTerminated()) {
            try {
                threads.awaitTermination(1, TimeUnit.DAYS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
