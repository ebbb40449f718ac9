package io.pricemill.validator.runs;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Outages;
import io.pricemill.kit.work.Failures;
import io.pricemill.kit.work.Task;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.Revision;
import io.pricemill.model.events.ValidatorEvent.RevisionDecided;
import io.pricemill.validator.timeline.Restatement;
import io.pricemill.validator.timeline.Rewrite;
import java.time.Duration;
import org.apache.kafka.common.KafkaException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Carries out the requests to retract or reread a run, in order. The long work is done on its own thread and without the
 * service's lock, and is done again if the shop has had a verdict meanwhile.
 */
@Component
class Reviser implements Task {
    private static final Logger LOG = LoggerFactory.getLogger(Reviser.class);

    /** What is to be appended, if the shop's events are still those that it was worked out from. */
    private record Decision(Revision.Result result, String text, Runnable effects) {}

    private final EventLog log;
    private final JdbcClient jdbc;
    private final Released released;
    private final Verdicts verdicts;
    private final Restatements restatements;
    private final KeptPages kept;
    private final LiveSettings settings;

    Reviser(
            EventLog log,
            JdbcClient jdbc,
            Released released,
            Verdicts verdicts,
            Restatements restatements,
            KeptPages kept,
            LiveSettings settings) {
        this.log = log;
        this.jdbc = jdbc;
        this.released = released;
        this.verdicts = verdicts;
        this.restatements = restatements;
        this.kept = kept;
        this.settings = settings;
    }

    @Override
    public String name() {
        return "retracting or rereading a run";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(10);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() {
        released.revisions().waiting().forEach(this::carryOut);
    }

    private void carryOut(Revision revision) {
        while (isWaiting(revision)) {
            var events = new ShopLog(jdbc, revision.shop());
            try {
                store(
                        revision,
                        events,
                        revision.kind() == Revision.Kind.RETRACT
                                ? retract(revision, events)
                                : reread(revision, events));
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
                if (isPassing(e)) {
                    throw e;
                }
                // Tried for ever, it would hold up every later request.
                if (!(e instanceof OperatorException)) {
                    LOG.warn("Refusing {}", revision, e);
                }
                String why = RevisionWords.refused(revision, Failures.describe(e));
                store(revision, events, new Decision(Revision.Result.REFUSED, why, () -> {}));
            }
        }
    }

    private void store(Revision revision, ShopLog events, Decision decision) {
        log.transact(() -> {
            if (events.isCurrent() && isWaiting(revision)) {
                decision.effects().run();
                log.append(new RevisionDecided(revision, decision.result(), decision.text()));
            }
        });
    }

    private Decision retract(Revision revision, ShopLog events) {
        if (released.revisions().isRetracted(revision.shop(), revision.run())) {
            throw new OperatorException("it is already retracted");
        }
        if (!standsReleased(revision)) {
            throw new OperatorException("it was never released");
        }
        Restatement change = rewrite(events, new Rewrite(revision.run(), null));
        return new Decision(
                Revision.Result.REVISED,
                RevisionWords.retracted(revision, change),
                () -> restatements.append(revision, null, change));
    }

    private Decision reread(Revision revision, ShopLog events) {
        // The recipe may have been fixed a moment ago, and must stay the same for all pages.
        Settings now = settings.reread();
        ShopSettings shop = now.shop(revision.shop())
                .orElseThrow(() -> new OperatorException("the shop is not in the validator's configuration"));
        long judged = released.newestJudged(revision.shop());
        if (revision.run() > judged) {
            throw new OperatorException("its crawl never reached the gate");
        }
        var reading = NewReading.of(RereadRun.of(revision, kept, new PageReader(() -> now)), events, released, shop);
        boolean mayRelease = reading.reasons().isEmpty() || revision.kind() == Revision.Kind.REREAD_AND_ACCEPT;
        boolean isNews = revision.run() == judged
                && !standsReleased(revision)
                && !released.revisions().isRetracted(revision.shop(), revision.run());
        if (!mayRelease) {
            Runnable hold = isNews ? () -> verdicts.holdAgain(revision.shop(), revision.run(), reading) : () -> {};
            return new Decision(Revision.Result.HELD, RevisionWords.held(revision, reading), hold);
        }
        if (isNews) {
            return new Decision(
                    Revision.Result.RELEASED,
                    RevisionWords.released(revision, reading),
                    () -> verdicts.release(
                            revision.shop(), revision.run(), reading.survey(), reading.report(), reading.acceptance()));
        }
        Restatement change = rewrite(events, new Rewrite(revision.run(), reading.asObservationOf(revision.run())));
        return new Decision(
                Revision.Result.REVISED,
                RevisionWords.replaced(revision, reading, change),
                () -> restatements.append(revision, reading, change));
    }

    private static Restatement rewrite(ShopLog events, Rewrite rewrite) {
        events.forEachRelease(rewrite::take);
        return rewrite.result();
    }

    private boolean isWaiting(Revision revision) {
        return released.revisions().waiting().contains(revision);
    }

    private boolean standsReleased(Revision revision) {
        return released.gate().releases(revision.shop()).stream().anyMatch(release -> release.run() == revision.run());
    }

    /** An outage is waited out, and a stop leaves the request for the next start. */
    private static boolean isPassing(Throwable failure) {
        return Outages.caused(failure)
                || failure instanceof KafkaException
                || Thread.currentThread().isInterrupted();
    }
}
