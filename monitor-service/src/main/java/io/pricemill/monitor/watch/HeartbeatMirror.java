package io.pricemill.monitor.watch;

import io.pricemill.kit.work.LastWords;
import io.pricemill.kit.work.Task;
import io.pricemill.model.Heartbeat;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Copies the board to the table of instances. It has its own thread, so an absent database never delays listening. */
@Component
class HeartbeatMirror implements Task, AutoCloseable {
    private static final Duration BETWEEN_SWEEPS = Duration.ofHours(1);

    private final HeartbeatBoard board;
    private final Instances instances;
    private final Clock clock;
    private Instant sweepAt = Instant.MIN;

    HeartbeatMirror(HeartbeatBoard board, Instances instances, Clock clock) {
        this.board = board;
        this.instances = instances;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "recording heartbeats";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    @Override
    public synchronized void run() {
        board.mirrorTo(news -> {
            instances.store(
                    news.stream().filter(heard -> !heard.heartbeat().farewell()).toList());
            instances.forget(news.stream()
                    .map(HeartbeatBoard.Heard::heartbeat)
                    .filter(Heartbeat::farewell)
                    .toList());
        });
        if (clock.instant().isAfter(sweepAt)) {
            instances.forgetLongSilent();
            sweepAt = clock.instant().plus(BETWEEN_SWEEPS);
        }
    }

    /** Nobody is left to hear a farewell, so those that are alive now must not seem to have died. */
    @Override
    public void close() {
        LastWords.attempt("forgetting the instances", () -> {
            run();
            instances.forget(board.alive());
        });
    }
}
