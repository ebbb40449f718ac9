package io.pricemill.kit.work;

import io.pricemill.model.Service;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread of one task. */
final class Worker {
    private static final Logger LOG = LoggerFactory.getLogger(Worker.class);
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(15);
    private static final Duration STOP_WAIT = Duration.ofSeconds(5);

    private final Task task;
    private final Troubles troubles;
    private final Semaphore wakeUps = new Semaphore(0);
    private final Thread thread;
    private volatile boolean stopping;

    Worker(Service service, Task task, Troubles troubles) {
        this.task = task;
        this.troubles = troubles;
        this.thread = new Thread(this::work, service.code() + ": " + task.name());
    }

    void start() {
        thread.start();
    }

    void eventsCommitted() {
        if (task.followsEvents()) {
            wakeUps.release();
        }
    }

    void askToStop() {
        stopping = true;
        thread.interrupt();
    }

    void awaitStop() throws InterruptedException {
        thread.join(STOP_WAIT.toMillis());
    }

    private void work() {
        long pause = FIRST_PAUSE.toMillis();
        try {
            while (!stopping) {
                if (runOnce()) {
                    pause = FIRST_PAUSE.toMillis();
                    if (wakeUps.tryAcquire(task.interval().toMillis(), TimeUnit.MILLISECONDS)) {
                        wakeUps.drainPermits();
                    }
                } else {
                    Thread.sleep(pause);
                    pause = Math.min(pause * 2, LONGEST_PAUSE.toMillis());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean runOnce() throws InterruptedException {
        try {
            task.run();
            troubles.clear(task.name());
            return true;
        } catch (RuntimeException | Error e) { // An Error that ended the thread would be a silent failure.
            if (!stopping) {
                LOG.warn("Failed while {}; trying again", task.name(), e);
                troubles.failing(task.name(), e);
            }
            return false;
        }
    }
}
