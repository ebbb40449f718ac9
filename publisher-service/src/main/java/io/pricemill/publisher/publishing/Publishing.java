package io.pricemill.publisher.publishing;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.jobs.SystemJob;
import io.pricemill.publisher.locks.PublisherLock;
import java.time.Duration;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Publishes whenever the site is out of date. Changes that come during one publication share the next. */
@Component
public class Publishing implements Task {
    private final EventLog log;
    private final Backlog backlog;
    private final Publication publication;
    private final PublicationProgress progress;
    private final DataSource database;
    private volatile Installation.Mode mode;
    private @Nullable Long waitingSinceNanos;
    private long newestWanted;
    private long quietSinceNanos;
    private int failures;

    Publishing(
            EventLog log,
            Backlog backlog,
            Publication publication,
            PublicationProgress progress,
            DataSource database,
            Installation installation) {
        this.log = log;
        this.backlog = backlog;
        this.publication = publication;
        this.progress = progress;
        this.database = database;
        this.mode = installation.mode();
    }

    /** From now on a change is published by itself, as it is on a schedule. */
    public void stopWaitingForRequests() {
        mode = Installation.Mode.SCHEDULED;
    }

    @Override
    public String name() {
        return "publishing the site";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() throws InterruptedException {
        if (backlog.waiting().filter(this::isDue).isPresent()) {
            PublisherLock.SITE.holding(database, this::publish);
            waitingSinceNanos = null;
        }
    }

    /** Another publisher may have done the work meanwhile. */
    private void publish() throws InterruptedException {
        Optional<Backlog.Waiting> waiting = backlog.waiting();
        if (waiting.isEmpty()) {
            return;
        }
        SystemJob job = progress.jobFor(waiting.get(), failures > 0);
        try {
            PublisherEvent outcome =
                    publication.attempt(waiting.get(), backlog.goodBuilds(), step -> progress.step(job, step));
            // The job's end goes first, since a command may stop the services as soon as it sees the outcome.
            log.transact(() -> {
                log.append(progress.ending(job, outcome));
                log.append(outcome);
            });
            failures = outcome instanceof PublicationFailed ? failures + 1 : 0;
        } finally {
            progress.clear();
        }
    }

    private boolean isDue(Backlog.Waiting waiting) {
        long now = System.nanoTime();
        if (waitingSinceNanos == null) {
            waitingSinceNanos = now;
        }
        if (waiting.coverage().wanted() != newestWanted) {
            newestWanted = waiting.coverage().wanted();
            quietSinceNanos = now;
        }
        return waiting.requested()
                || Timing.isDue(
                        mode,
                        failures,
                        Duration.ofNanos(now - waitingSinceNanos),
                        Duration.ofNanos(now - quietSinceNanos));
    }
}
