package io.pricemill.publisher.site;

import io.pricemill.publisher.deploy.Tasks;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Passes the same batches to several writers at once. Each has a thread of its own, and so gets them in order. */
final class Lanes<T> implements AutoCloseable {

    /** How many batches the slowest writer may be behind, which bounds the memory. */
    private static final int MOST_WAITING = 4;

    private final List<Lane<T>> lanes = new ArrayList<>();
    private final Queue<Future<?>> unfinished = new ArrayDeque<>();

    interface Writer<T> {
        void add(T item) throws IOException;
    }

    private record Lane<T>(ExecutorService thread, Writer<T> writer, Tasks.Work ending) {}

    void open(String name, Writer<T> writer, Tasks.Work ending) {
        var thread = Executors.newSingleThreadExecutor(work -> new Thread(work, "publisher: writing " + name));
        lanes.add(new Lane<>(thread, writer, ending));
    }

    /** Returns when every writer has had all batches and its ending, or throws what one of them threw. */
    void feed(Iterator<List<T>> batches) throws IOException {
        while (batches.hasNext()) {
            List<T> batch = batches.next();
            for (Lane<T> lane : lanes) {
                submit(lane, () -> {
                    for (T item : batch) {
                        lane.writer.add(item);
                    }
                });
            }
            awaitAllBut(MOST_WAITING * lanes.size());
        }
        lanes.forEach(lane -> submit(lane, lane.ending));
        awaitAllBut(0);
    }

    private void submit(Lane<T> lane, Tasks.Work work) {
        unfinished.add(Tasks.submit(lane.thread, work));
    }

    private void awaitAllBut(int left) throws IOException {
        while (unfinished.size() > left) {
            Tasks.await(unfinished.remove());
        }
    }

    /** No writer touches a file after this. */
    @Override
    public void close() {
        lanes.forEach(lane -> Tasks.stop(lane.thread));
    }
}
