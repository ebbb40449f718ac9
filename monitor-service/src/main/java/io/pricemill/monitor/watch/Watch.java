package io.pricemill.monitor.watch;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.RunTracker;
import io.pricemill.monitor.runs.Runs;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Turns heartbeats, and their absence, into incidents. */
@Component
public class Watch implements Task {
    /** The validator reads pages as they come, so a verdict follows a crawl within seconds. */
    private static final Duration VERDICT_WAIT = Duration.ofMinutes(15);

    /** After a start, the validator first gets time to judge what was waiting for it. */
    private static final Duration CATCH_UP = Duration.ofMinutes(1);

    /** A longer gap between two looks means that this machine slept, or its clock was set. */
    private static final Duration LONGEST_BLINK = Duration.ofSeconds(10);

    private final Installation installation;
    private final HeartbeatBoard board;
    private final Alerts alerts;
    private final Runs runs;
    private final RunTracker tracker;
    private Instant lastLook;
    private Instant listeningSince;
    private Instant validatorAbsentAt;
    private boolean heardNothing;

    Watch(Installation installation, HeartbeatBoard board, Alerts alerts, Runs runs, RunTracker tracker) {
        this.installation = installation;
        this.board = board;
        this.alerts = alerts;
        this.runs = runs;
        this.tracker = tracker;
        lastLook = installation.clock().instant();
        listeningSince = lastLook;
        validatorAbsentAt = lastLook;
    }

    @Override
    public String name() {
        return "watching heartbeats";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(2);
    }

    @Override
    public void run() {
        Instant now = installation.clock().instant();
        List<Heartbeat> alive = board.alive();
        // When the broker comes back, the services reconnect one by one.
        boolean brokerIsBack = heardNothing && !alive.isEmpty();
        if (brokerIsBack || Duration.between(lastLook, now).abs().compareTo(LONGEST_BLINK) > 0) {
            listeningSince = now;
            validatorAbsentAt = now;
        }
        lastLook = now;
        heardNothing = alive.isEmpty();

        Duration silence = installation.settings().alerts().silence();
        Diagnosis.of(installation.mode().services(), alive, Duration.between(listeningSince, now), silence)
                .forEach(diagnosis -> alerts.reconcile(diagnosis.prefix(), diagnosis.incidents()));

        if (alive.stream().noneMatch(heartbeat -> heartbeat.service() == Service.VALIDATOR)) {
            validatorAbsentAt = now;
        } else if (now.isAfter(validatorAbsentAt.plus(CATCH_UP))) {
            replaceLostRuns(now);
        }
    }

    /** Raw pages live on Kafka alone. If a run's last record is lost there, only time can tell. */
    private void replaceLostRuns(Instant now) {
        for (Run run : runs.open()) {
            if (run.crawledAt() != null && now.isAfter(run.crawledAt().plus(VERDICT_WAIT))) {
                tracker.interrupted(run.number(), "its pages never reached the validator");
            }
        }
    }
}
