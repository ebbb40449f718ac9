package io.pricemill.monitor.rates;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.RateViews;
import io.pricemill.kit.catalogue.RateViews.Attempt;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.events.RatesEvent.RatesRequested;
import io.pricemill.model.money.Currencies;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.runs.Runs;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import javax.sql.DataSource;
import org.springframework.stereotype.Component;

/** Asks for the ECB's file while some currency needs it, and alerts when rates are missing or old. */
@Component
public class RateWatch implements Task {
    /** After this, a request that is still unanswered counts as failed, and nothing waits for it. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final int OFFERS_A_MILLISECOND_OF_REST = 10;
    private static final Duration LONGEST_REST = Duration.ofSeconds(30);
    private static final RatesRequested NEVER_ASKED = new RatesRequested(0, Instant.EPOCH);

    private final Installation installation;
    private final EventLog log;
    private final DataSource database;
    private final Runs runs;
    private final Alerts alerts;
    private final WantedCurrencies wanted;

    /** The newest request that has been seen unanswered since this start, or 0. */
    private long awaited;

    private long awaitedSinceNanos;
    private volatile long offersAtLastLook;
    private volatile boolean waiting;
    private volatile Instant askedAt = Instant.EPOCH;

    private record Standing(Currencies currencies, Attempt last) {}

    RateWatch(
            Installation installation,
            EventLog log,
            DataSource database,
            Runs runs,
            Alerts alerts,
            WantedCurrencies wanted) {
        this.installation = installation;
        this.log = log;
        this.database = database;
        this.runs = runs;
        this.alerts = alerts;
        this.wanted = wanted;
    }

    @Override
    public String name() {
        return "watching exchange rates";
    }

    @Override
    public Duration interval() {
        return waiting ? Duration.ofSeconds(1) : Duration.ofMinutes(1);
    }

    /** A release or a watch may bring a new currency. */
    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() {
        waiting = !settle();
        if (!waiting) {
            rest();
        }
    }

    /** Each look counts all offers, and a round of crawls brings dozens of events. */
    private void rest() {
        try {
            Thread.sleep(Math.min(offersAtLastLook / OFFERS_A_MILLISECOND_OF_REST, LONGEST_REST.toMillis()));
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** Does what is due. False while an answer from the ECB is worth waiting for. */
    public synchronized boolean settle() {
        if (installation.mode() == Installation.Mode.NEVER || !runs.anyApplied()) {
            return true;
        }
        Instant now = installation.clock().instant();
        URI source = installation.settings().rates().ecb();
        RatesRequested asked = newestRequest();
        askedAt = asked.at();
        Standing standing = Catalogue.query(database, catalogue -> standing(catalogue.rates()));
        offersAtLastLook = standing.currencies().offers().values().stream()
                .mapToLong(Long::longValue)
                .sum();
        String problem = standing.last().problem();
        Currencies withTargets = standing.currencies().including(wanted.ofTargets());
        if (source != null && !withTargets.leftToTheEcb().isEmpty()) {
            if (asked.request() > standing.last().request()) {
                if (isPatientWith(asked.request())) {
                    return false;
                }
                problem = "no answer came within %d s".formatted(PATIENCE.toSeconds());
            } else if (isDue(asked, problem != null, now)) {
                askAfter(asked, now);
                return false;
            }
        }
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        alerts.reconcile(RateAlerts.PREFIX, RateAlerts.of(standing.currencies(), withTargets, source, problem, today));
        return true;
    }

    /** When the request was made whose answer is being waited for, if one is. */
    Optional<Instant> awaitedSince() {
        return waiting ? Optional.of(askedAt) : Optional.empty();
    }

    private Standing standing(RateViews views) {
        return new Standing(views.currencies(installation.settings()), views.lastAttempt());
    }

    private RatesRequested newestRequest() {
        return log.newest(RatesEvent.STREAM, RatesRequested.class).orElse(NEVER_ASKED);
    }

    /** A failure from before this start is retried at once: the restart may have brought its cure. */
    private boolean isDue(RatesRequested last, boolean failed, Instant now) {
        return failed
                ? last.request() != awaited || RateSchedule.isDueAfterFailure(last.at(), now)
                : RateSchedule.isDueAfterSuccess(last.at(), now);
    }

    private void askAfter(RatesRequested last, Instant now) {
        var next = new RatesRequested(last.request() + 1, now);
        log.transact(() -> {
            // Another monitor may have asked meanwhile.
            if (newestRequest().equals(last)) {
                log.append(next);
            }
        });
        askedAt = now;
        await(next.request());
    }

    private boolean isPatientWith(long request) {
        await(request);
        return System.nanoTime() - awaitedSinceNanos < PATIENCE.toNanos();
    }

    private void await(long request) {
        if (request != awaited) {
            awaited = request;
            awaitedSinceNanos = System.nanoTime();
        }
    }
}
