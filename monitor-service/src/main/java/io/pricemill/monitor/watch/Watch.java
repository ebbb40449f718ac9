package io.pricemill.monitor.watch;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.Heartbeat;
import io.pricemill.monitor.alerts.Alerts;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.stereotype.Component;

/** Turns heartbeats, and their absence, into incidents. */
@Component
public class Watch implements Task {
    /** A longer gap between two looks means that this machine slept, or its clock was set. */
    private static final Duration LONGEST_BLINK = Duration.ofSeconds(10);

    private final Installation installation;
    private final HeartbeatBoard board;
    private final Alerts alerts;
    private Instant lastLook;
    private Instant listeningSince;
    private boolean heardNothing;

    Watch(Installation installation, HeartbeatBoard board, Alerts alerts) {
        this.installation = installation;
        this.board = board;
        this.alerts = alerts;
        lastLook = installation.clock().instant();
        listeningSince = lastLook;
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
        }
        lastLook = now;
        heardNothing = alive.isEmpty();

        Duration silence = installation.settings().alerts().silence();
        Diagnosis.of(installation.mode().services(), alive, Duration.between(listeningSince, now), silence)
                .forEach(diagnosis -> alerts.reconcile(diagnosis.prefix(), diagnosis.incidents()));
    }
}
