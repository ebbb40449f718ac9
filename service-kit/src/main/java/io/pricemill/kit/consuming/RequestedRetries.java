package io.pricemill.kit.consuming;

import io.pricemill.kit.sql.Database;
import io.pricemill.kit.work.Task;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Tries the parked records when the operator asks. It reads the monitor's view of those requests, not its topic, so
 * that a request never waits behind the records that it is about. With nothing parked it reads nothing.
 */
public final class RequestedRetries implements Task {
    private static final String REQUESTS = "monitor.parked_retries";

    private final Dispatcher dispatcher;
    private final JdbcClient jdbc;
    private long answered;

    public RequestedRetries(Dispatcher dispatcher, JdbcClient jdbc) {
        this.dispatcher = dispatcher;
        this.jdbc = jdbc;
    }

    @Override
    public String name() {
        return "retrying parked records on request";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    @Override
    public void run() {
        if (!dispatcher.hasParked() || !Database.has(jdbc, REQUESTS)) {
            return;
        }
        long requests =
                jdbc.sql("select requests from " + REQUESTS).query(Long.class).single();
        if (requests != answered) {
            dispatcher.run();
            answered = requests;
        }
    }
}
