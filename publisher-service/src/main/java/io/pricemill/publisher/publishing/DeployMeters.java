package io.pricemill.publisher.publishing;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.kit.codec.EventTypes;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Readings;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.SiteRestored;
import io.pricemill.model.events.PublisherEvent.Step;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts deploys, and reads how the site stands. */
@Component
class DeployMeters implements Probe {
    private static final List<String> SUCCESSES = List.of(typeOf(SitePublished.class), typeOf(SiteRestored.class));
    private static final List<String> FAILURES = List.of(typeOf(PublicationFailed.class));

    private record Attempt(long sequence, Instant at) {}

    private final JdbcClient jdbc;
    private final Backlog backlog;
    private final MeterRegistry meters;

    DeployMeters(JdbcClient jdbc, Backlog backlog, EventLog log, MeterRegistry meters) {
        this.jdbc = jdbc;
        this.backlog = backlog;
        this.meters = meters;
        Counter published = deploys("published");
        Counter restored = deploys("restored");
        Stream.of(Step.values()).forEach(this::failures);
        log.onCommitOf(SitePublished.class, site -> published.increment());
        log.onCommitOf(SiteRestored.class, site -> restored.increment());
        log.onCommitOf(PublicationFailed.class, site -> failures(site.step()).increment());
    }

    @Override
    public String name() {
        return "site";
    }

    @Override
    public void read(Readings readings) {
        Optional<Attempt> success = newest(SUCCESSES, 0);
        success.ifPresent(last -> readings.add("pricemill.site.last.deploy.timestamp.seconds", last.at()));
        long since = success.map(Attempt::sequence).orElse(0L);
        readings.add("pricemill.site.failing", newest(FAILURES, since).isPresent());
        readings.add("pricemill.site.outdated", backlog.waiting().isPresent());
    }

    /** Walks the stream's index from its end, and so stops at the last success at the latest. */
    private Optional<Attempt> newest(List<String> types, long after) {
        return jdbc.sql("""
                select sequence, at from events
                where stream = :stream and type in (:types) and sequence > :after
                order by sequence desc limit 1
                """)
                .param("stream", PublisherEvent.SITE_STREAM)
                .param("types", types)
                .param("after", after)
                .query((row, number) -> new Attempt(row.getLong("sequence"), Times.read(row, "at")))
                .optional();
    }

    private Counter failures(Step step) {
        return deploys(step.code() + "_failed");
    }

    private Counter deploys(String outcome) {
        return meters.counter("pricemill.deploys", "outcome", outcome);
    }

    private static String typeOf(Class<? extends Event> event) {
        return EventTypes.storedAs(event).value();
    }
}
