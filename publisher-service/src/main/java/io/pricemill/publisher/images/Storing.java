package io.pricemill.publisher.images;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Failures;
import io.pricemill.kit.work.Task;
import io.pricemill.publisher.images.store.ImageStore;
import io.pricemill.publisher.locks.PublisherLock;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** All work on the store, on one thread. It starts with a stocktake, so that wrong keys show at once. */
public final class Storing implements Task {
    private static final Duration BETWEEN_STOCKTAKES = Duration.ofDays(1);

    private final ImageStore store;
    private final DataSource database;
    private final EventLog log;
    private final Converter converter;
    private final ImagePlanner planner;
    private final Clock clock;
    private volatile @Nullable Instant stockTakenAt;
    private volatile @Nullable String problem;

    Storing(
            ImageStore store,
            DataSource database,
            EventLog log,
            ImagePlanner planner,
            ImageMeters meters,
            Clock clock) {
        this.store = store;
        this.database = database;
        this.log = log;
        this.converter = new Converter(store, log, JdbcClient.create(database), meters, clock);
        this.planner = planner;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "storing images";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    @Override
    public void run() {
        try {
            takeStockIfDue();
            while (converter.hasWork() && !Thread.currentThread().isInterrupted()) {
                PublisherLock.IMAGES.holding(database, converter::convertBatch);
                problem = null;
            }
            problem = null;
        } catch (RuntimeException | Error e) { // WebP's native code can fail to load.
            problem = Failures.describe(e);
            throw e;
        }
    }

    /** Whether every image that can be had now, for the catalogue as it is now, is stored or skipped. */
    public boolean isFinished() {
        return stockTakenAt != null && planner.isFinished();
    }

    /** Whether the site's images have changed since it was last asked for. */
    public boolean needsPublication() {
        return planner.hasNews();
    }

    public ImageCensus census(Settings settings) {
        return ImageCensus.of(database, settings);
    }

    /** Why the last try failed, if it did. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    private void takeStockIfDue() {
        Instant now = clock.instant();
        if (stockTakenAt == null || now.isAfter(stockTakenAt.plus(BETWEEN_STOCKTAKES))) {
            PublisherLock.IMAGES.holding(database, () -> Stocktake.take(store, log, JdbcClient.create(database)));
            planner.searchAfresh();
            stockTakenAt = now;
        }
    }
}
