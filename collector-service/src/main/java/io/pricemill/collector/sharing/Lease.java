package io.pricemill.collector.sharing;

import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.work.Task;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * This collector's right to its crawls and turns. It is a row that others delete once it has run out by the database's
 * clock. Renewing has a thread of its own and takes no lock, so slow work never costs the lease.
 */
public final class Lease implements Task, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Lease.class);

    /** Replicas start, or come back from an outage, seconds apart. The first must not take everything. */
    private static final Duration WAIT_FOR_REPLICAS = Duration.ofSeconds(10);

    private final JdbcClient jdbc;
    private final Instance instance;
    private final Clock clock;
    private final Duration waitForOthers;
    private final AtomicReference<@Nullable Term> term = new AtomicReference<>();

    public Lease(JdbcClient jdbc, Instance instance, Clock clock) {
        this.jdbc = jdbc;
        this.instance = instance;
        this.clock = clock;
        this.waitForOthers = instance.replica() ? WAIT_FOR_REPLICAS : Duration.ZERO;
    }

    @Override
    public String name() {
        return "renewing its lease";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(2);
    }

    @Override
    public void run() {
        Term held = term.get();
        if (held == null) {
            return;
        }
        Term renewed = Term.fromNow(held.id(), clock);
        // One that had run out waits for the others again. No wait grows because the clock was set back.
        int rows = jdbc.sql("""
                update collectors
                set claims_from = least(case when until > clock_timestamp() then claims_from end,
                                        clock_timestamp() + ? * interval '1 second'),
                    until = clock_timestamp() + ? * interval '1 second'
                where term = ?
                """)
                .params(waitForOthers.toSeconds(), Term.LENGTH.toSeconds(), held.id())
                .update();
        if (rows == 0) {
            LOG.warn("This collector's lease ran out, and others have taken over its crawls");
        }
        term.compareAndSet(held, rows == 0 ? null : renewed);
    }

    /** False at first, and once this collector has learned that it was given up for dead. */
    public boolean hasBegun() {
        return term.get() != null;
    }

    /** Starts a term, and ends any under the same name. No crawl of an earlier term may still be running. */
    public void begin() {
        Term first = Term.fromNow(UUID.randomUUID(), clock);
        jdbc.sql("delete from collectors where instance = ?")
                .param(instance.name())
                .update();
        jdbc.sql("""
                insert into collectors (instance, term, claims_from, until)
                values (?, ?, clock_timestamp() + ? * interval '1 second', clock_timestamp() + ? * interval '1 second')
                """)
                .params(instance.name(), first.id(), waitForOthers.toSeconds(), Term.LENGTH.toSeconds())
                .update();
        term.set(first);
    }

    /** The term under which a request may be made now. */
    Optional<UUID> trustedTerm() {
        return Optional.ofNullable(term.get()).filter(Term::isTrusted).map(Term::id);
    }

    /** Lets others take over at once. */
    @Override
    public void close() {
        Term held = term.getAndSet(null);
        if (held == null) {
            return;
        }
        try {
            jdbc.sql("delete from collectors where term = ?").param(held.id()).update();
        } catch (DataAccessException e) {
            LOG.info("The lease could not be given back, and will run out", e);
        }
    }
}
