package io.pricemill.standalone.hosting;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;

/** Runs slow steps at the same time. */
final class Together {
    private Together() {}

    /** Returns, or throws the first step's failure, only when all have ended, so that nothing is left half started. */
    static void run(List<Runnable> steps) {
        CompletableFuture<?>[] running = steps.stream()
                .map(step -> CompletableFuture.runAsync(step, task -> new Thread(task).start()))
                .toArray(CompletableFuture<?>[]::new);
        try {
            CompletableFuture.allOf(running).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }
}
