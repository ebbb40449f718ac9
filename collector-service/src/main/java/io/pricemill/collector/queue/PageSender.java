package io.pricemill.collector.queue;

import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.collector.crawling.CrawlListener;
import io.pricemill.collector.crawling.PageVersion;
import io.pricemill.collector.memory.Lesson;
import io.pricemill.collector.metrics.RequestMeters;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.codec.PageParts;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.OperatorException;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.model.pages.RawRecord;
import io.pricemill.model.pages.RawRecord.RunEnd;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Puts one run's pages on Kafka as they are fetched, and closes the run with their number. */
final class PageSender implements CrawlListener {
    private final Job job;
    private final Broker broker;
    private final long lossesAtStart;
    private final RequestMeters meters;
    private final List<Future<?>> receipts = new ArrayList<>();
    private final Map<String, PageState> productPages = new HashMap<>();
    private final Map<String, PageVersion> versions = new HashMap<>();
    private final AtomicInteger requests = new AtomicInteger();
    private final AtomicInteger pages = new AtomicInteger();
    private volatile boolean ended;

    PageSender(Job job, Broker broker, MeterRegistry meters) {
        this.job = job;
        this.broker = broker;
        this.lossesAtStart = broker.losses();
        this.meters = new RequestMeters(meters, job.shop());
    }

    @Override
    public void page(Page page) {
        PageParts.split(job.shop(), job.run(), pages.getAndIncrement(), page).forEach(part -> receipts.add(send(part)));
        if (page.kind() == Page.Kind.PRODUCT) {
            productPages.put(page.url(), page.state());
        }
    }

    @Override
    public void fetched(String productPage, PageVersion version) {
        versions.put(productPage, version);
    }

    @Override
    public void requested(int status) {
        requests.incrementAndGet();
        meters.requested(status);
    }

    @Override
    public void retrying() {
        meters.retrying();
    }

    @Override
    public void waited(Reason reason, Duration time) {
        meters.waited(reason, time);
    }

    Heartbeat.Progress progress() {
        return new Heartbeat.Progress(job.shop(), job.run(), requests.get(), pages.get());
    }

    Lesson lesson(String platform, boolean complete) {
        return new Lesson(platform, complete, productPages, versions);
    }

    /** Sends the run's last record, once the broker has every page. */
    void end(@Nullable String cutOff, Instant at) throws InterruptedException {
        for (Future<?> receipt : receipts) {
            broker.await(receipt);
        }
        broker.lookForLostRecords();
        broker.await(send(new RunEnd(job.shop(), job.run(), pages.get(), cutOff, at)));
        ended = true;
    }

    boolean hasEnded() {
        return ended;
    }

    /** A run that may have lost pages is given up at once, so that it is asked for again and does not fail at its end. */
    private Future<?> send(RawRecord record) {
        if (broker.hasLostRecordsAfter(lossesAtStart)) {
            throw new OperatorException("Kafka lost records during the crawl");
        }
        return broker.send(Topics.PAGES, job.shop(), Binary.write(record));
    }
}
