package io.pricemill.collector.queue;

import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.collector.crawling.CrawlResult;
import io.pricemill.collector.crawling.Crawler;
import io.pricemill.collector.memory.Memories;
import io.pricemill.collector.sharing.Lease;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.heartbeat.ProgressSource;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.work.Failures;
import io.pricemill.kit.work.Task;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.PlainText;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Runs this collector's crawls side by side, a thread each, for as long as it has its lease. */
@Component
class CrawlRunner implements Task, ProgressSource, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CrawlRunner.class);
    private static final int SHOPS_AT_ONCE = 32;
    private static final int LONGEST_REASON = 1_000;
    private static final Duration STOP_WAIT = Duration.ofSeconds(3);

    private record Running(Thread thread, PageSender sender) {}

    private final CrawlQueue queue;
    private final Lease lease;
    private final Crawler crawler;
    private final Memories memories;
    private final Broker broker;
    private final MeterRegistry meters;
    private final Installation installation;
    private final Map<Job, Running> running = new ConcurrentHashMap<>();
    private volatile boolean stopping;

    CrawlRunner(
            CrawlQueue queue,
            Lease lease,
            Crawler crawler,
            Memories memories,
            Broker broker,
            MeterRegistry meters,
            Installation installation) {
        this.queue = queue;
        this.lease = lease;
        this.crawler = crawler;
        this.memories = memories;
        this.broker = broker;
        this.meters = meters;
        this.installation = installation;
    }

    @Override
    public String name() {
        return "running crawls";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(3);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() {
        if (!lease.hasBegun()) {
            // These are others' by now, and a new term would let them make requests again.
            running.values().forEach(crawl -> crawl.thread().interrupt());
            if (!running.isEmpty()) {
                return;
            }
            lease.begin();
        }
        stopCrawlsOfRemovedShops();
        queue.abandonOrphans(Set.copyOf(running.keySet()));
        while (stillCrawling() < SHOPS_AT_ONCE) {
            Optional<Job> job = queue.claim();
            if (job.isEmpty()) {
                return;
            }
            start(job.get());
        }
    }

    @Override
    public List<Heartbeat.Progress> progress() {
        return running.values().stream().map(crawl -> crawl.sender().progress()).toList();
    }

    /** A crawl's last event wakes this task before its thread has left {@code running}. */
    private long stillCrawling() {
        return running.values().stream()
                .filter(crawl -> !crawl.sender().hasEnded())
                .count();
    }

    private void stopCrawlsOfRemovedShops() {
        if (running.isEmpty()) {
            return;
        }
        Settings settings = installation.liveSettings().reread();
        running.forEach((job, crawl) -> {
            if (settings.shop(job.shop()).isEmpty()) {
                crawl.thread().interrupt();
            }
        });
    }

    private void start(Job job) {
        var sender = new PageSender(job, broker, meters);
        var thread = new Thread(() -> attempt(job, sender), "collector: " + job.shop());
        // If even recording a failure fails, the crawl is found as an orphan.
        thread.setUncaughtExceptionHandler(
                (ended, failure) -> LOG.error("Run {} could not be closed", job.run(), failure));
        thread.setDaemon(true);
        running.put(job, new Running(thread, sender));
        thread.start();
    }

    private void attempt(Job job, PageSender sender) {
        try {
            crawl(job, sender);
        } catch (InterruptedException e) {
            LOG.info("Run {} of {} was stopped", job.run(), job.shop());
        } catch (RuntimeException | Error e) { // Running out of memory on one shop must be reported too.
            if (!stopping) {
                LOG.error("Run {} of {} broke down", job.run(), job.shop(), e);
                queue.abandon(job, Failures.describe(e));
            }
        } finally {
            running.remove(job);
        }
    }

    private void crawl(Job job, PageSender sender) throws InterruptedException {
        Optional<ShopSettings> configured = installation.liveSettings().shop(job.shop());
        if (configured.isEmpty()) {
            queue.abandon(job, "the shop is not in the collector's configuration");
            return;
        }
        ShopSettings shop = configured.get();
        CrawlResult result = crawler.crawl(shop, memories.recall(shop), sender);
        String cutOff = result.cutOff() == null ? null : PlainText.oneLine(result.cutOff(), LONGEST_REASON);
        // Before the last record, so that the lesson is there when the release comes.
        if (result.platform() != null) {
            memories.propose(shop, job.run(), sender.lesson(result.platform(), cutOff == null));
        }
        Instant now = installation.clock().instant();
        sender.end(cutOff, now);
        queue.finish(job, now);
    }

    @Override
    public void close() {
        stopping = true;
        running.values().forEach(crawl -> crawl.thread().interrupt());
        crawler.close();
        try {
            for (Running crawl : running.values()) {
                crawl.thread().join(STOP_WAIT.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
