package io.pricemill.monitor.alerts;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.model.events.MonitorEvent.IncidentCleared;
import io.pricemill.model.events.MonitorEvent.IncidentsTold;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Raises the messages about shops' incidents, and the reminders of all. What is untold is stored, so a restart loses none. */
@Component
public class Announcer {
    private final EventLog log;
    private final AlertBook book;
    private final Alerts alerts;
    private final Bulletins bulletins;
    private final Duration remindEvery;
    private final Instant awakeSince;

    Announcer(EventLog log, AlertBook book, Alerts alerts, Installation installation) {
        this.log = log;
        this.book = book;
        this.alerts = alerts;
        this.bulletins = new Bulletins(installation.commands());
        this.remindEvery = installation.settings().alerts().incidents().remindEvery();
        this.awakeSince = installation.clock().instant();
    }

    /** Tells what has opened and what is over, unless these prospects are worth waiting for. */
    public void tellNews(List<Prospect> prospects, Instant now) {
        log.transact(() -> {
            List<Tracked> opened = new Gathering(book.tracked(), prospects, now).toOpen();
            if (!opened.isEmpty()) {
                tell(bulletins.opened(opened), opened, now);
            }
            List<Tracked> over = new Gathering(book.tracked(), prospects, now).toClear();
            if (!over.isEmpty()) {
                alerts.raise(bulletins.recovered(over));
                over.forEach(each -> log.append(new IncidentCleared(each.name())));
            }
        });
    }

    public void remind(List<Prospect> prospects, Instant now) {
        remind(prospects, remindEvery, now);
    }

    /** A little early if need be: today's command from cron may end minutes sooner than yesterday's. */
    public void remindBeforeExit(Instant now) {
        remind(List.of(), remindEvery.minus(remindEvery.dividedBy(10)), now);
    }

    private void remind(List<Prospect> prospects, Duration every, Instant now) {
        log.transact(() -> {
            var gathering = new Gathering(book.tracked(), prospects, now);
            List<Tracked> open = gathering.toRemindOf(every, awakeSince);
            if (!open.isEmpty()) {
                tell(bulletins.reminder(open, now), open, now);
            }
        });
    }

    private void tell(Alert message, List<Tracked> about, Instant now) {
        alerts.raise(message);
        log.appendInChunks(about.stream().map(Tracked::name).toList(), names -> new IncidentsTold(names, now));
    }
}
