package io.pricemill.monitor.alerts;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Task;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tells of a database outage straight on each channel, since every other alert is first written to that database. */
@Component
class DatabaseAlarm implements Task {
    private static final Alert DOWN = new Alert(
            "The database does not answer",
            "Nothing is crawled or published until it is back, and the site keeps its last prices.\nCheck PostgreSQL and its disk.",
            null);
    private static final Alert FULL = new Alert(
            "The database takes no writes",
            "No other alert can be stored or sent, and the site keeps its last prices.\nCheck that its disk has room, and read PostgreSQL's log.",
            null);

    /** An alert that could not be stored is tried again well within this time. */
    private static final Duration BETWEEN_WRITES = Duration.ofMinutes(2);

    private final JdbcClient jdbc;
    private final Alerts alerts;
    private final Clock clock;
    private final Duration patience;
    private final Duration remindEvery;
    private final List<Sender> senders;
    private @Nullable Outage outage;

    /**
     * @param postAt when to post to each sender next
     * @param told what each has heard of
     */
    private record Outage(Instant since, Map<Sender, Instant> postAt, Map<Sender, Alert> told) {}

    DatabaseAlarm(JdbcClient jdbc, Alerts alerts, Clock clock, Settings settings) {
        this.jdbc = jdbc;
        this.alerts = alerts;
        this.clock = clock;
        this.patience = settings.alerts().silence();
        this.remindEvery = settings.alerts().incidents().remindEvery();
        this.senders = settings.alerts().destinations().stream()
                .filter(DOWN::goesTo)
                .map(Sender::to)
                .toList();
    }

    @Override
    public String name() {
        return "watching the database";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public synchronized void run() throws InterruptedException {
        Optional<Alert> fault = fault();
        if (fault.isPresent()) {
            if (outage == null) {
                outage = new Outage(clock.instant(), new HashMap<>(), new HashMap<>());
            }
            for (Sender sender : senders) {
                tell(sender, fault.get(), outage);
            }
        } else if (outage != null) {
            end(outage);
            outage = null;
        }
    }

    private void end(Outage over) {
        over.told().values().stream().findFirst().ifPresent(told -> alerts.raise(Alert.recovered(told.title())));
    }

    private void tell(Sender sender, Alert fault, Outage lasting) throws InterruptedException {
        Instant now = clock.instant();
        if (now.isBefore(lasting.postAt().getOrDefault(sender, lasting.since().plus(patience)))) {
            return;
        }
        AlertBook.Entry entry = lasting.told().containsKey(sender)
                ? AlertBook.Entry.unstored(fault.asReminder(Duration.between(lasting.since(), now)), now)
                : AlertBook.Entry.unstored(fault, lasting.since());
        Sender.Result result = sender.send(entry);
        Instant next = switch (result.next()) {
            case DONE, DROP -> now.plus(remindEvery);
            case RETRY -> now.plus(patience).plus(result.pause());
            case STOP -> Instant.MAX;
        };
        lasting.postAt().put(sender, next);
        if (result.next() == Sender.Next.DONE) {
            lasting.told().put(sender, fault);
        }
    }

    private Optional<Alert> fault() {
        try {
            jdbc.sql("select true").query(Boolean.class).single();
        } catch (DataAccessException e) {
            return Optional.of(DOWN);
        }
        return Optional.of(FULL)
                .filter(full -> alerts.failedToStoreSince(clock.instant().minus(BETWEEN_WRITES)));
    }
}
