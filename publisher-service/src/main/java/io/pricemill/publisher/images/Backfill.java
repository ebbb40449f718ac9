package io.pricemill.publisher.images;

import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.publisher.images.store.BucketStore;
import io.pricemill.publisher.images.store.ImageFile;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Repairs the headers of a bucket's images. Each repair is whole by itself, so it keeps no state and takes no lock. */
public final class Backfill {
    private static final int AT_ONCE = 8;
    private static final int PROGRESS_EVERY = 1_000;

    private final BucketStore store;
    private final Consumer<String> notes;
    private int done;
    private int skipped;
    private int failed;

    /** Skipped are those that were right already. */
    public record Counts(int done, int skipped, int failed) {}

    private Backfill(BucketStore store, Consumer<String> notes) {
        this.store = store;
        this.notes = notes;
    }

    /** Tells {@code notes} of progress and of each failure. */
    public static Counts run(BucketStore store, Consumer<String> notes) throws InterruptedException {
        var backfill = new Backfill(store, notes);
        Deque<String> names = new ArrayDeque<>(
                store.names().stream().filter(ImageFile::isName).sorted().toList());
        notes.accept("Images to check: " + names.size());
        if (backfill.probe(names)) {
            backfill.repairAll(names);
        } else {
            notes.accept("The probe failed, so the other %d were left as they are.".formatted(names.size()));
        }
        return backfill.counts();
    }

    /** Repairs the first image that needs it, alone, and reads it back. False if that did not work. */
    private boolean probe(Deque<String> names) {
        while (done == 0 && failed == 0 && !names.isEmpty()) {
            repair(names.remove(), true);
        }
        return failed == 0;
    }

    private void repairAll(Collection<String> names) throws InterruptedException {
        ExecutorService workers = Executors.newFixedThreadPool(AT_ONCE);
        try {
            workers.invokeAll(names.stream()
                    .map(name -> Executors.callable(() -> repair(name, false)))
                    .toList());
        } finally {
            workers.shutdownNow();
        }
    }

    private void repair(String name, boolean readBack) {
        try {
            boolean repaired = store.repairHeaders(name);
            if (repaired && readBack && store.hasWrongHeaders(name)) {
                throw new OperatorException("The service took new headers for " + name
                        + ", but does not return them. Set them with its own tools.");
            }
            countSuccess(repaired);
        } catch (RuntimeException e) {
            countFailure(e);
        }
    }

    private synchronized void countSuccess(boolean repaired) {
        if (repaired) {
            done++;
        } else {
            skipped++;
        }
        if ((done + skipped) % PROGRESS_EVERY == 0) {
            notes.accept("So far %d done, %d skipped, %d failed".formatted(done, skipped, failed));
        }
    }

    private synchronized void countFailure(RuntimeException failure) {
        failed++;
        notes.accept(Failures.describe(failure));
    }

    private synchronized Counts counts() {
        return new Counts(done, skipped, failed);
    }
}
