package io.pricemill.publisher.publishing;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Publishes whenever the site is out of date. Changes that come during one publication share the next. */
@Component
class Publishing implements Task {
    private final EventLog log;
    private final Backlog backlog;
    private final Publication publication;
    private final DataSource database;
    private final Installation.Mode mode;
    private @Nullable Long waitingSinceNanos;
    private int failures;

    Publishing(EventLog log, Backlog backlog, Publication publication, DataSource database, Installation installation) {
        this.log = log;
        this.backlog = backlog;
        this.publication = publication;
        this.database = database;
        this.mode = installation.mode();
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
        if (backlog.waiting().filter(this::isDue).isEmpty()) {
            return;
        }
        // One publisher at a time. The lock goes with the transaction, and so with a process that dies.
        try (Connection holder = database.getConnection();
                Statement lock = holder.createStatement()) {
            holder.setAutoCommit(false);
            lock.execute("select pg_advisory_xact_lock(hashtext('pricemill.site'))");
            Optional<Backlog.Waiting> waiting = backlog.waiting();
            if (waiting.isPresent()) {
                PublisherEvent outcome = publication.attempt(waiting.get(), backlog.goodBuilds());
                log.append(outcome);
                failures = outcome instanceof PublicationFailed ? failures + 1 : 0;
            }
            waitingSinceNanos = null;
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot take the publisher's lock", e);
        }
    }

    private boolean isDue(Backlog.Waiting waiting) {
        if (waitingSinceNanos == null) {
            waitingSinceNanos = System.nanoTime();
        }
        return waiting.requested()
                || System.nanoTime() - waitingSinceNanos
                        >= Timing.delay(mode, failures).toNanos();
    }
}
