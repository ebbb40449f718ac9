package io.pricemill.kit.work;

import io.pricemill.model.Service;
import java.util.List;
import org.springframework.context.SmartLifecycle;

/** Runs a service's tasks for as long as the service runs. */
public final class Workers implements SmartLifecycle {
    private final List<Worker> workers;
    private volatile boolean running;

    public Workers(Service service, List<Task> tasks, Troubles troubles) {
        workers =
                tasks.stream().map(task -> new Worker(service, task, troubles)).toList();
    }

    public void eventsCommitted() {
        workers.forEach(Worker::eventsCommitted);
    }

    @Override
    public void start() {
        running = true;
        workers.forEach(Worker::start);
    }

    @Override
    public void stop() {
        running = false;
        workers.forEach(Worker::askToStop);
        try {
            for (Worker worker : workers) {
                worker.awaitStop();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
