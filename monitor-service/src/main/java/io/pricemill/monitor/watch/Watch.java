package io.pricemill.monitor.watch;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.Heartbeat;
import io.pricemill.monitor.alerts.Alerts;
import java.time.Duration;
import java.util.List;
import org.springframework.stereotype.Component;

/** Turns heartbeats, and their absence, into incidents. */
@Component
public class Watch implements Task {
    /** The shortest {@code alerts.silence}. An outage too short to alert still leaves troubles behind. */
    private static final Duration BROKER_AWAY = Duration.ofSeconds(15);

    private final Installation installation;
    private final HeartbeatBoard board;
    private final Alerts alerts;
    private Attention attention;

    Watch(Installation installation, HeartbeatBoard board, Alerts alerts) {
        this.installation = installation;
        this.board = board;
        this.alerts = alerts;
        attention = Attention.from(installation.clock().instant());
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
        List<Heartbeat> alive = board.alive();
        Attention now = attention.look(installation.clock().instant(), board.isQuietFor(BROKER_AWAY));
        Duration silence = installation.settings().alerts().silence();
        Diagnosis.of(installation.mode().services(), alive, now, silence)
                .forEach(diagnosis -> alerts.reconcile(diagnosis.prefix(), diagnosis.incidents()));
        // Kept last, so that a look which the database refused does not count.
        attention = now;
    }
}
