package io.pricemill.collector.queue;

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
    private static final String LEASE_END = "clock_timestamp() + interval '30 seconds'";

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

    /** Takes the oldest waiting crawl whose origin is free and whose shop need not wait for its hours. */
    Optional<Job> claim() {
        return log.decide(() -> {
            Optional<Job> next = jdbc.sql("""
                    select shop, run from crawls
                    where origin not in (select origin from crawls where instance is not null) and shop <> all(?)
                    order by run limit 1
                    """)
                    .param(Columns.array(shopsThatWait()))
                    .query(CrawlQueue::job)
                    .optional();
            next.ifPresent(job -> {
                log.append(new CrawlStarted(job.shop(), job.run(), instance, clock.instant()));
                jdbc.sql("insert into leases (run, until) values (?, " + LEASE_END + ")")
                        .param(job.run())
                        .update();
            });
            return next;
        });
    }

    /** A command that waits for its runs cannot wait for hours; the crawler ends such a run at once. */
    private List<String> shopsThatWait() {
        Instant now = clock.instant();
        return settings.current().shops().stream()
                .filter(shop -> waitsForHours && !shop.crawl().allows(now))
                .map(ShopSettings::id)
                .toList();
    }

    /** False if the crawl has ended, or was given up for dead. */
    boolean renew(Job job) {
        return jdbc.sql("update leases set until = " + LEASE_END + " where run = ?")
                        .param(job.run())
                        .update()
                == 1;
    }

    /** Gives up crawls whose lease ran out, and this instance's own that it is not running, as after a restart. */
    void abandonOrphans(Set<Job> running) {
        log.transact(() -> jdbc.sql("""
                select shop, run from crawls left join leases using (run)
                where instance is not null and (instance = ? or until is null or until < clock_timestamp())
                """).param(instance).query(CrawlQueue::job).list().stream()
                .filter(job -> !running.contains(job))
                .forEach(job -> abandon(job, "its collector stopped")));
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
            jdbc.sql("delete from leases where run = ?").param(ending.run()).update();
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
