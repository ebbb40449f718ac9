package io.pricemill.collector.queue;

import static java.util.Comparator.comparingLong;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.CollectorEvent;
import io.pricemill.model.events.CollectorEvent.CrawlAbandoned;
import io.pricemill.model.events.CollectorEvent.CrawlFinished;
import io.pricemill.model.events.CollectorEvent.CrawlQueued;
import io.pricemill.model.events.CollectorEvent.CrawlStarted;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import java.net.URI;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The crawls of all collectors. An origin has one running at a time; leases go by the database's clock. */
@Component
public class CrawlQueue {
    private record Collector(String instance, int running, boolean mayClaim) {}

    private final EventLog log;
    private final JdbcClient jdbc;
    private final LiveSettings settings;
    private final String instance;
    private final Clock clock;
    private final boolean waitsForHours;

    CrawlQueue(EventLog log, JdbcClient jdbc, Installation installation, Instance instance) {
        this.log = log;
        this.jdbc = jdbc;
        this.settings = installation.liveSettings();
        this.instance = instance.name();
        this.clock = installation.clock();
        this.waitsForHours = installation.mode() == Installation.Mode.SCHEDULED;
    }

    public void add(CrawlRequested request) {
        String origin =
                settings.shop(request.shop()).map(shop -> origin(shop.entry())).orElse(request.shop());
        log.append(new CrawlQueued(request.shop(), request.run(), origin));
    }

    /** Takes the oldest crawl whose origin is free and whose shop need not wait for its hours, within a fair share. */
    Optional<Job> claim() {
        return log.decide(() -> {
            List<Job> ready = jdbc.sql("""
                    select distinct on (origin) shop, run from crawls
                    where origin not in (select origin from crawls where instance is not null) and shop <> all(?)
                    order by origin, run
                    """)
                    .param(Columns.array(shopsThatWait()))
                    .query(CrawlQueue::job)
                    .list();
            Optional<Job> next = ready.stream().min(comparingLong(Job::run)).filter(job -> hasRoom(ready.size()));
            next.ifPresent(job -> log.append(new CrawlStarted(job.shop(), job.run(), instance, clock.instant())));
            return next;
        });
    }

    /** Nothing is left for a collector that has missed several renewals. */
    private boolean hasRoom(int waiting) {
        List<Collector> alive = jdbc.sql("""
                select instance, count(run) as running, claims_from <= clock_timestamp() as may_claim
                from collectors left join crawls using (instance)
                where until > clock_timestamp() + interval '20 seconds'
                group by instance, claims_from
                """)
                .query((row, number) ->
                        new Collector(row.getString("instance"), row.getInt("running"), row.getBoolean("may_claim")))
                .list();
        List<Integer> others = alive.stream()
                .filter(collector -> !collector.instance().equals(instance))
                .map(Collector::running)
                .toList();
        return alive.stream()
                .filter(collector -> collector.instance().equals(instance) && collector.mayClaim())
                .anyMatch(own -> Share.hasRoom(own.running(), others, waiting));
    }

    /** A command that waits for its runs cannot wait for hours; the crawler ends such a run at once. */
    private List<String> shopsThatWait() {
        Instant now = clock.instant();
        return settings.current().shops().stream()
                .filter(shop -> waitsForHours && !shop.crawl().allows(now))
                .map(ShopSettings::id)
                .toList();
    }

    /**
     * Ends others' leases that ran out, unless this one has just been away too: the database or the machine stood still
     * for all. Gives up the crawls of collectors without a lease, and this instance's own that it is not running, as
     * after a restart.
     */
    void abandonOrphans(Set<Job> running) {
        log.transact(() -> {
            jdbc.sql("""
                    delete from collectors where until < now()
                    and exists (select from collectors where instance = ? and now() between claims_from and until)
                    """).param(instance).update();
            List<Job> candidates =
                    jdbc.sql("""
                    select shop, run from crawls left join collectors using (instance)
                    where instance is not null and (instance = ? or term is null)
                    """).param(instance).query(CrawlQueue::job).list();
            candidates.stream()
                    .filter(job -> !running.contains(job))
                    .forEach(job -> abandon(job, "its collector stopped"));
        });
    }

    void finish(Job job, Instant at) {
        end(new CrawlFinished(job.shop(), job.run(), at));
    }

    void abandon(Job job, String reason) {
        end(new CrawlAbandoned(job.shop(), job.run(), reason));
    }

    /** Only the first ending counts. */
    private void end(CollectorEvent ending) {
        log.transact(() -> {
            if (jdbc.sql("select exists (select from crawls where run = ?)")
                    .param(ending.run())
                    .query(Boolean.class)
                    .single()) {
                log.append(ending);
            }
        });
    }

    private static String origin(URI url) {
        int usualPort = "https".equalsIgnoreCase(url.getScheme()) ? 443 : 80;
        return url.getHost().toLowerCase(Locale.ROOT) + ":" + (url.getPort() < 0 ? usualPort : url.getPort());
    }

    private static Job job(ResultSet row, int number) throws SQLException {
        return new Job(row.getString("shop"), row.getLong("run"));
    }
}
