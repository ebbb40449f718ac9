package io.pricemill.collector.images;

import io.pricemill.collector.crawling.Crawler;
import io.pricemill.collector.fetching.ImageFetcher;
import io.pricemill.collector.fetching.OutOfRequests;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Visits sources side by side, a thread each, and stops a visit as soon as a crawl needs its shop or origin. */
final class ImageLane implements Task, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ImageLane.class);
    private static final int ORIGINS_AT_ONCE = 8;
    private static final Duration STOP_WAIT = Duration.ofSeconds(3);

    private final ImageQueue queue;
    private final Crawler crawler;
    private final Courier courier;
    private final LiveSettings settings;
    private final Clock clock;
    private final Troubles troubles;
    private final Map<Source, Thread> visits = new ConcurrentHashMap<>();

    ImageLane(
            ImageQueue queue, Crawler crawler, Courier courier, LiveSettings settings, Clock clock, Troubles troubles) {
        this.queue = queue;
        this.crawler = crawler;
        this.courier = courier;
        this.settings = settings;
        this.clock = clock;
        this.troubles = troubles;
    }

    @Override
    public String name() {
        return "queueing images";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() {
        Settings inForce = settings.current();
        List<Source> fetchable = queue.fetchable(inForce.shopsOpenAt(clock.instant()));
        visits.forEach((source, visit) -> {
            if (!fetchable.contains(source) || !queue.lease(source.origin())) {
                visit.interrupt();
            }
        });
        for (Source source : fetchable) {
            ShopSettings shop = inForce.shop(source.shop()).orElseThrow();
            if (visits.size() < ORIGINS_AT_ONCE && !isVisited(source.origin()) && queue.lease(source.origin())) {
                var visit = new Thread(() -> visit(source, shop), "collector: images from " + source.origin());
                visit.setDaemon(true);
                visits.put(source, visit);
                visit.start();
            }
        }
    }

    private boolean isVisited(String origin) {
        return visits.keySet().stream().anyMatch(source -> source.origin().equals(origin));
    }

    private void visit(Source source, ShopSettings shop) {
        String task = "fetching images";
        try (ImageFetcher fetcher = crawler.imageFetcher(shop)) {
            new SourceVisit(source, queue, fetcher, courier).run();
            troubles.clear(task);
        } catch (InterruptedException | OutOfRequests e) {
            LOG.debug("The images of {} wait", source, e);
        } catch (RuntimeException | Error e) { // Running out of memory on one image must be reported too.
            if (!Thread.currentThread().isInterrupted()) {
                LOG.warn("Failed while fetching the images of {}; trying again", source, e);
                troubles.failing(task, e);
            }
        } finally {
            visits.remove(source);
        }
    }

    @Override
    public void close() {
        visits.values().forEach(Thread::interrupt);
        try {
            for (Thread visit : visits.values()) {
                visit.join(STOP_WAIT.toMillis());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
