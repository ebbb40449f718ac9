package io.pricemill.kit.consuming;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Outages;
import io.pricemill.kit.work.Failures;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Commits each batch of records, or parks the ones that fail. As a task it tries parked records again. An outage parks
 * nothing: it is thrown, for the caller to wait out.
 */
public final class Dispatcher implements Task {
    /** The name of the trouble that says that records are parked. */
    public static final String PARKED = "handling records";

    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);

    private final Map<String, TopicHandler> handlers;
    private final EventLog log;
    private final ParkedRecords parked;
    private final Troubles troubles;
    private volatile boolean hasParked;

    public Dispatcher(List<TopicHandler> handlers, EventLog log, JdbcClient jdbc, Troubles troubles) {
        this.handlers = handlers.stream().collect(toMap(TopicHandler::topic, Function.identity()));
        this.log = log;
        this.parked = new ParkedRecords(jdbc);
        this.troubles = troubles;
    }

    Set<String> topics() {
        return handlers.keySet();
    }

    public int parkedCount() {
        return parked.ids().size();
    }

    /** As of this instance's last look. */
    boolean hasParked() {
        return hasParked;
    }

    void dispatch(List<Incoming> batch) {
        if (attempt(() -> handle(batch)).isEmpty()) {
            return;
        }
        for (Incoming record : batch) {
            attempt(() -> handle(List.of(record))).ifPresent(failure -> {
                LOG.error("Parking a record for {} from {}", record.key(), record.topic(), failure);
                parked.add(record, Failures.describe(failure));
            });
        }
        reportParked();
    }

    @Override
    public String name() {
        return "retrying parked records";
    }

    @Override
    public Duration interval() {
        return Duration.ofMinutes(1);
    }

    @Override
    public void run() {
        for (long id : parked.ids()) {
            attempt(() -> parked.take(id).ifPresent(record -> handle(List.of(record))))
                    .ifPresent(failure -> {
                        LOG.debug("Record {} stays parked", id, failure);
                        parked.failedAgain(id, Failures.describe(failure));
                    });
        }
        reportParked();
    }

    private void handle(List<Incoming> records) {
        records.stream()
                .collect(groupingBy(Incoming::topic, Collectors.mapping(Incoming::payload, Collectors.toList())))
                .forEach((topic, payloads) ->
                        requireNonNull(handlers.get(topic), topic).handle(payloads));
    }

    /** Runs work in a transaction, and returns what it failed with. */
    private Optional<Throwable> attempt(Runnable work) {
        try {
            log.transact(work);
            return Optional.empty();
        } catch (RuntimeException | Error e) { // An Error would stop the consumer, and with it every shop.
            if (Outages.caused(e)) {
                throw e;
            }
            return Optional.of(e);
        }
    }

    private synchronized void reportParked() {
        Optional<String> summary = parked.summary();
        hasParked = summary.isPresent();
        summary.ifPresentOrElse(words -> troubles.report(PARKED, words), () -> troubles.clear(PARKED));
    }
}
