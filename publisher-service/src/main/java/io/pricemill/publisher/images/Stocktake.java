package io.pricemill.publisher.images;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.PublisherEvent.ImagesFound;
import io.pricemill.model.events.PublisherEvent.ImagesMissed;
import io.pricemill.publisher.images.store.ImageStore;
import io.pricemill.publisher.locks.PublisherLock;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Compares the store with the record of what was put there, as after a move to another bucket. Nothing is forgotten,
 * so a list that was wrongly empty is put right by the next.
 */
final class Stocktake {
    private static final Logger LOG = LoggerFactory.getLogger(Stocktake.class);

    private Stocktake() {}

    /** The caller holds {@link PublisherLock#IMAGES}. */
    static void take(ImageStore store, EventLog log, JdbcClient jdbc) {
        Set<String> listed = store.names();
        List<String> missed =
                recorded(jdbc, false).filter(name -> !listed.contains(name)).toList();
        List<String> found = recorded(jdbc, true).filter(listed::contains).toList();
        if (!missed.isEmpty()) {
            LOG.warn("The store lacks {} images that were put there. They will be fetched again.", missed.size());
        }
        log.appendInChunks(missed, ImagesMissed::new);
        log.appendInChunks(found, ImagesFound::new);
    }

    private static Stream<String> recorded(JdbcClient jdbc, boolean missing) {
        return jdbc
                .sql("select name from image_files where missing = ?")
                .param(missing)
                .query((row, number) -> row.getString("name"))
                .list()
                .stream();
    }
}
