package io.pricemill.monitor.alerts;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Task;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    /** The number of an alert that is in no table. */
    private static final long UNNUMBERED = 0;

    private final JdbcClient jdbc;
    private final Alerts alerts;
    private final Clock clock;
    private final Duration patience;
    private final List<Sender> senders;
    /** When to try each sender that has not been told of this outage. */
    private final Map<Sender, Instant> postAt = new LinkedHashMap<>();

    private @Nullable Instant downSince;

    DatabaseAlarm(JdbcClient jdbc, Alerts alerts, Clock clock, Settings settings) {
        this.jdbc = jdbc;
        this.alerts = alerts;
        this.clock = clock;
        this.patience = settings.alerts().silence();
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
    public void run() throws InterruptedException {
        if (databaseAnswers()) {
            if (downSince != null && postAt.size() < senders.size()) {
                alerts.raise(Alert.recovered(DOWN.title()));
            }
            downSince = null;
        } else if (downSince == null) {
            downSince = clock.instant();
            senders.forEach(sender -> postAt.put(sender, clock.instant().plus(patience)));
        } else {
            tell(new AlertBook.Entry(UNNUMBERED, downSince, DOWN, null));
        }
    }

    private void tell(AlertBook.Entry outage) throws InterruptedException {
        for (Sender sender : senders) {
            if (clock.instant().isAfter(postAt.getOrDefault(sender, Instant.MAX))) {
                Sender.Result result = sender.send(outage);
                if (result.next() == Sender.Next.RETRY) {
                    postAt.put(sender, clock.instant().plus(patience).plus(result.pause()));
                } else {
                    postAt.remove(sender);
                }
            }
        }
    }

    private boolean databaseAnswers() {
        try {
            return jdbc.sql("select true").query(Boolean.class).single();
        } catch (DataAccessException e) {
            return false;
        }
    }
}
