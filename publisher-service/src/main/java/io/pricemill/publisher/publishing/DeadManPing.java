package io.pricemill.publisher.publishing;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.PingAddress;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.events.PublisherEvent;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Pings {@code site.ping} when a publication has passed its live check, on a thread of its own. Publishing the same
 * data again earns no ping: restarts and new exchange rates would otherwise hide crawls that have stopped.
 */
@Component
public class DeadManPing implements Task {
    private static final Logger LOG = LoggerFactory.getLogger(DeadManPing.class);
    private static final String TROUBLE = "with the dead-man ping";
    private static final Duration AFTER_FAILURE = Duration.ofMinutes(5);

    /** Shops that finish together are published one by one, and healthchecks.io takes five pings a minute. */
    private static final Duration SPACING = Duration.ofSeconds(15);

    private record Failure(Instant dataAt, Instant retryAt, String problem) {}

    private final EventLog log;
    private final Backlog backlog;
    private final Troubles troubles;
    private final Installation installation;
    private final @Nullable Pinger pinger;
    private volatile @Nullable Instant liveDataAt;
    private @Nullable Failure failure;
    private Instant lastTry = Instant.EPOCH;

    DeadManPing(EventLog log, Backlog backlog, Troubles troubles, Installation installation) {
        this.log = log;
        this.backlog = backlog;
        this.troubles = troubles;
        this.installation = installation;
        PingAddress address = installation.settings().site().ping();
        this.pinger = address == null ? null : new Pinger(address);
    }

    @Override
    public String name() {
        return "sending the dead-man ping";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    void wentLive(Instant dataAt) {
        liveDataAt = dataAt;
    }

    @Override
    public synchronized void run() throws InterruptedException {
        if (Duration.between(lastTry, installation.clock().instant()).abs().compareTo(SPACING) >= 0) {
            sendIfDue();
        }
    }

    private void sendIfDue() throws InterruptedException {
        Instant dataAt = liveDataAt;
        if (pinger == null || dataAt == null || !isDue(dataAt)) {
            return;
        }
        lastTry = installation.clock().instant();
        Optional<String> refusal = pinger.ping();
        if (refusal.isPresent()) {
            failed(dataAt, refusal.get());
        } else {
            log.append(new PublisherEvent.PingSent(dataAt));
            failure = null;
            troubles.clear(TROUBLE);
        }
    }

    /** For a command that is about to exit: sends the ping that is due, and says what is wrong if it failed. */
    public synchronized Optional<String> finish() {
        try {
            sendIfDue();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return Optional.ofNullable(failure).map(Failure::problem);
    }

    private boolean isDue(Instant dataAt) {
        Instant now = installation.clock().instant();
        if (failure != null && failure.dataAt().equals(dataAt)) {
            return !now.isBefore(failure.retryAt());
        }
        // A time in the future is from before the machine's clock was corrected.
        return backlog.pinged()
                .map(pinged -> dataAt.isAfter(pinged) || (pinged.isAfter(now) && !dataAt.equals(pinged)))
                .orElse(true);
    }

    private void failed(Instant dataAt, String refusal) {
        String problem = "The site is live, but the address in site.ping %s. Check that address and its service."
                .formatted(refusal);
        failure = new Failure(dataAt, installation.clock().instant().plus(AFTER_FAILURE), problem);
        LOG.error("{}", problem);
        // A command gives up on its work for a trouble, so it asks at its end instead.
        if (installation.mode() == Installation.Mode.SCHEDULED) {
            troubles.report(TROUBLE, problem);
        }
    }
}
