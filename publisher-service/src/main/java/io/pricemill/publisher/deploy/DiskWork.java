package io.pricemill.publisher.deploy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Work that mostly waits for the disk, done in the background. */
final class DiskWork implements AutoCloseable {

    /** Syncs that wait together share one write of the file system's journal. */
    private static final int AT_ONCE = 16;

    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            AT_ONCE,
            AT_ONCE,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            work -> new Thread(work, "publisher: disk work"));
    private final Queue<Future<?>> started = new ConcurrentLinkedQueue<>();

    /** Idle threads end, so that files which nobody closes keep no program running. */
    DiskWork() {
        threads.allowCoreThreadTimeOut(true);
    }

    void sync(Path path) {
        started.add(Tasks.submit(threads, () -> FileTrees.sync(path)));
    }

    void delete(Path root) {
        started.add(Tasks.submit(threads, () -> FileTrees.delete(root)));
    }

    /** Returns once all that was started is done. */
    void await() throws IOException {
        while (!started.isEmpty()) {
            Tasks.await(started.remove());
        }
    }

    @Override
    public void close() {
        Tasks.stop(threads);
    }
}
