package io.pricemill.monitor.alerts;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.Destination;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.MonitorEvent.AlertSettled;
import io.pricemill.model.events.MonitorEvent.Delivery;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Delivers one destination's alerts in order, and tells the other destinations when it cannot. */
final class Courier implements Task {
    /** Starts the name of each incident about a destination. */
    static final String INCIDENTS = "channel/";

    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);

    private final Destination destination;
    private final Sender sender;
    private final EventLog log;
    private final AlertBook book;
    private final Alerts alerts;
    private final Troubles troubles;
    private final String trouble;
    private final String incident;
    /** Outlasts a database outage between a post and its record, so that the post is not repeated. */
    private @Nullable Sent unrecorded;

    private volatile @Nullable String problem;
    private volatile boolean stopped;

    private record Sent(long alert, Sender.Result result) {}

    Courier(Destination destination, EventLog log, AlertBook book, Alerts alerts, Troubles troubles) {
        this.destination = destination;
        this.sender = Sender.to(destination);
        this.log = log;
        this.book = book;
        this.alerts = alerts;
        this.troubles = troubles;
        this.trouble = AlertDelivery.POSTING + destination.key();
        this.incident = INCIDENTS + destination.key() + "/";
    }

    Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** Why alerts are still waiting. */
    String excuse() {
        return problem().orElse(destination.key() + " is slow");
    }

    boolean answersFor(String incidentName) {
        return incident.equals(incidentName);
    }

    boolean hasStopped() {
        return stopped;
    }

    List<AlertBook.Pending> shareOf(List<AlertBook.Pending> pending) {
        return pending.stream().filter(alert -> alert.waitsFor(destination)).toList();
    }

    @Override
    public String name() {
        return "delivering alerts to " + destination.key();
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
        if (unrecorded != null) {
            record(unrecorded);
        }
        for (AlertBook.Pending alert : shareOf(book.pending())) {
            if (!stopped) {
                unrecorded = new Sent(alert.number(), sendUntilAnswered(book.numbered(alert.number())));
                record(unrecorded);
            }
        }
    }

    private Sender.Result sendUntilAnswered(AlertBook.Entry entry) throws InterruptedException {
        long backOffMillis = FIRST_PAUSE.toMillis();
        Sender.Result result = sender.send(entry);
        while (result.next() == Sender.Next.RETRY) {
            String why = noteProblem(entry.number(), result);
            troubles.failing(trouble, new OperatorException(why));
            boolean lasts =
                    troubles.current().stream().anyMatch(each -> each.task().equals(trouble));
            if (lasts) {
                tellTheOthers(why, "Its alerts stay queued, and are tried again.");
            }
            Thread.sleep(Math.max(result.pause().toMillis(), backOffMillis));
            backOffMillis = Math.min(backOffMillis * 2, LONGEST_PAUSE.toMillis());
            result = sender.send(entry);
        }
        return result;
    }

    private void record(Sent sent) throws InterruptedException {
        Sender.Result result = sent.result();
        troubles.clear(trouble);
        if (result.next() == Sender.Next.DONE) {
            problem = null;
            log.transact(() -> {
                log.append(new AlertSettled(sent.alert(), Delivery.DELIVERED, destination.channel()));
                alerts.reconcile(incident, Map.of());
            });
        } else if (result.next() == Sender.Next.DROP) {
            String why = noteProblem(sent.alert(), result);
            log.transact(() -> {
                log.append(new AlertSettled(sent.alert(), Delivery.REFUSED, destination.channel()));
                tellTheOthers(why, "It refused an alert, which is not sent there again.");
            });
        } else {
            String why = noteProblem(sent.alert(), result);
            troubles.report(trouble, why);
            tellTheOthers(why, "Its alerts stay queued for the next start.");
            stopped = true;
        }
        unrecorded = null;
        Thread.sleep(result.pause().toMillis());
    }

    private String noteProblem(long alert, Sender.Result result) {
        String cure = result.next() == Sender.Next.STOP ? "; correct it and start again" : "";
        String why = destination.key() + " " + result.detail() + cure;
        problem = why;
        LOG.error("Alert {} was not delivered: {}", alert, why);
        return why;
    }

    private void tellTheOthers(String why, String consequence) {
        String text = Alert.sentence(why) + "\n" + consequence;
        alerts.openAbout(destination, incident, new Alert("Alerts do not reach " + destination.key(), text, null));
    }
}
