package io.pricemill.collector.sharing;

import io.pricemill.collector.fetching.Pacer;
import io.pricemill.collector.fetching.SharedPace;
import io.pricemill.kit.sql.Outages;
import io.pricemill.kit.work.Task;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Turns at origins, kept in the database for all collectors. While it is away, nobody gets one. */
public final class OriginTurns implements SharedPace, Task {
    private static final Logger LOG = LoggerFactory.getLogger(OriginTurns.class);
    private static final Duration ONCE_FREE = Duration.ofMillis(5);
    private static final Duration WHILE_TAKEN = Duration.ofMillis(100);
    private static final Duration WHILE_AWAY = Duration.ofSeconds(1);

    private record Ending(UUID term, Duration rest) {}

    private record Quiet(Duration elapsed, Duration rest) {}

    private final JdbcClient jdbc;
    private final Lease lease;

    /** Until one is saved, its origin stays closed to others. */
    private final Map<String, Ending> unsaved = new ConcurrentHashMap<>();

    public OriginTurns(JdbcClient jdbc, Lease lease) {
        this.jdbc = jdbc;
        this.lease = lease;
    }

    @Override
    public String name() {
        return "handing origins back";
    }

    @Override
    public Duration interval() {
        return WHILE_AWAY;
    }

    @Override
    public void run() {
        unsaved.keySet().forEach(this::saveEnding);
    }

    @Override
    public Hold await(String origin, Duration gap) throws InterruptedException {
        while (true) {
            Optional<UUID> term = lease.trustedTerm();
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            try {
                if (term.isPresent() && take(origin, term.get(), gap)) {
                    return new Taken(origin, term.get());
                }
                sleep(term.isPresent() ? timeToWait(origin, term.get(), gap) : WHILE_TAKEN);
            } catch (DataAccessException e) {
                // The turn may have been given, and only the answer lost.
                term.ifPresent(id -> unsaved.putIfAbsent(origin, new Ending(id, gap)));
                if (!Outages.caused(e) && !Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                sleep(WHILE_AWAY);
            }
        }
    }

    @Override
    public void lengthenRest(String origin, Duration rest) {
        try {
            jdbc.sql("update origins set rest = greatest(rest, ? * interval '1 microsecond') where origin = ?")
                    .params(micros(rest), origin)
                    .update();
        } catch (DataAccessException e) {
            LOG.debug("The longer rest of {} is saved with the next turn", origin, e);
        }
    }

    private boolean take(String origin, UUID term, Duration gap) {
        saveEnding(origin);
        int rows = jdbc.sql("""
                insert into origins as known (origin, holder, rest)
                select ?, term, ? * interval '1 microsecond' from collectors where term = ? for key share
                on conflict (origin) do update set holder = excluded.holder, ended = null, rest = excluded.rest
                where known.holder is null and known.ended + greatest(known.rest, excluded.rest) <= clock_timestamp()
                """).params(origin, micros(gap), term).update();
        return rows == 1;
    }

    /**
     * A lost collector's request counts as ending now. So does one from the future, after the clock was set back, and a
     * turn that was given to this collector without its hearing of it.
     */
    private Duration timeToWait(String origin, UUID term, Duration gap) {
        Optional<Quiet> quiet = jdbc.sql("""
                update origins set holder = null, ended = least(ended, clock_timestamp())
                where origin = ? and (holder is null or holder = ?)
                returning (extract(epoch from clock_timestamp() - ended) * 1e6)::bigint as elapsed,
                          (extract(epoch from rest) * 1e6)::bigint as rest
                """)
                .params(origin, term)
                .query((row, number) -> new Quiet(
                        Duration.of(row.getLong("elapsed"), ChronoUnit.MICROS),
                        Duration.of(row.getLong("rest"), ChronoUnit.MICROS)))
                .optional();
        return quiet.map(since -> Pacer.timeToWait(origin, since.elapsed(), since.rest(), gap))
                .map(wait -> wait.compareTo(ONCE_FREE) > 0 ? wait : ONCE_FREE)
                .orElse(WHILE_TAKEN);
    }

    /** Atomic for the origin, so that a late save cannot end the next turn. */
    private void saveEnding(String origin) {
        unsaved.computeIfPresent(origin, (unused, ending) -> {
            jdbc.sql("""
                    update origins set holder = null, ended = clock_timestamp(), rest = ? * interval '1 microsecond'
                    where origin = ? and holder = ?
                    """).params(micros(ending.rest()), origin, ending.term()).update();
            return null;
        });
    }

    private static long micros(Duration length) {
        return TimeUnit.MICROSECONDS.convert(length);
    }

    private static void sleep(Duration length) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(length.toNanos());
    }

    private final class Taken implements Hold {
        private final String origin;
        private final UUID term;

        Taken(String origin, UUID term) {
            this.origin = origin;
            this.term = term;
        }

        @Override
        public boolean isKept() {
            return lease.trustedTerm().filter(term::equals).isPresent();
        }

        @Override
        public void release(Duration rest) {
            unsaved.put(origin, new Ending(term, rest));
            try {
                saveEnding(origin);
            } catch (DataAccessException e) {
                LOG.debug("{} is handed back when the database answers", origin, e);
            }
        }
    }
}
