package io.pricemill.publisher.images;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.PlainText;
import io.pricemill.model.events.PublisherEvent.ImagesSkipped;
import io.pricemill.model.events.PublisherEvent.ImagesStored;
import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.images.ImageFault;
import io.pricemill.model.images.SkippedImage;
import io.pricemill.model.images.StoredImage;
import io.pricemill.publisher.images.converting.Unusable;
import io.pricemill.publisher.images.converting.Webp;
import io.pricemill.publisher.images.store.ImageFile;
import io.pricemill.publisher.images.store.ImageStore;
import io.pricemill.publisher.locks.PublisherLock;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Converts fetched images and stores them. If the store fails, they stay in the buffer for the next try. */
final class Converter {
    private static final Logger LOG = LoggerFactory.getLogger(Converter.class);
    private static final int BATCH = 20;
    private static final int MOST_CRASHES = 2;
    private static final int LONGEST_PROBLEM = 300;

    private final ImageStore store;
    private final EventLog log;
    private final Deliveries deliveries;
    private final Assignments assignments;
    private final ImageMeters meters;
    private final Clock clock;

    Converter(ImageStore store, EventLog log, JdbcClient jdbc, ImageMeters meters, Clock clock) {
        this.store = store;
        this.log = log;
        this.deliveries = new Deliveries(jdbc);
        this.assignments = new Assignments(log, jdbc);
        this.meters = meters;
        this.clock = clock;
    }

    boolean hasWork() {
        return !deliveries.isEmpty();
    }

    /** The caller holds {@link PublisherLock#IMAGES}. */
    void convertBatch() {
        List<StoredImage> stored = new ArrayList<>();
        List<SkippedImage> skipped = new ArrayList<>();
        try {
            for (Deliveries.Delivery delivery : deliveries.oldest(BATCH)) {
                FetchedImage image = converted(delivery);
                if (image instanceof FetchedImage.Received webp) {
                    String name = ImageFile.nameOf(webp.bytes());
                    store.put(name, webp.bytes());
                    stored.add(new StoredImage(delivery.url(), name));
                } else {
                    skipped.add(skip(delivery, (FetchedImage.Failed) image));
                }
            }
        } finally {
            settle(stored, skipped);
        }
    }

    private FetchedImage converted(Deliveries.Delivery delivery) {
        FetchedImage image = deliveries.open(delivery);
        if (!(image instanceof FetchedImage.Received original)) {
            return image;
        }
        // Decoders are partly native code, and an image that ends the process must not do so at every start.
        if (deliveries.beginDecoding(delivery) >= MOST_CRASHES) {
            return new FetchedImage.Failed(ImageFault.CORRUPT, "the process ended each time that it was decoded");
        }
        try {
            return new FetchedImage.Received(Webp.from(original.bytes()));
        } catch (Unusable e) {
            return e.asFailure();
        } finally {
            deliveries.endDecoding(delivery);
        }
    }

    private SkippedImage skip(Deliveries.Delivery delivery, FetchedImage.Failed failure) {
        String problem = PlainText.oneLine(failure.problem(), LONGEST_PROBLEM);
        LOG.info("Skipped the image {}: {}", delivery.url(), problem);
        Duration pause = Retries.pause(failure.fault(), delivery.earlierFailures());
        return new SkippedImage(
                delivery.url(), failure.fault(), problem, clock.instant().plus(pause));
    }

    private void settle(List<StoredImage> stored, List<SkippedImage> skipped) {
        log.transact(() -> {
            log.appendInChunks(skipped, chunk -> new ImagesSkipped(chunk, clock.instant()));
            if (!stored.isEmpty()) {
                log.append(new ImagesStored(stored));
                assignments.forImages(stored.stream().map(StoredImage::url).toList());
            }
            deliveries.dropSettled();
        });
        meters.stored(stored.size());
        skipped.forEach(image -> meters.skipped(image.fault()));
    }
}
