package io.pricemill.publisher.images;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.Batches;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.events.PublisherEvent.ImagesMissed;
import io.pricemill.model.events.PublisherEvent.ImagesPruned;
import io.pricemill.publisher.images.store.ImageStore;
import io.pricemill.publisher.locks.PublisherLock;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds and deletes stored images that nothing refers to. It may run beside the services, and be killed at any time. */
public final class Pruning {
    private static final int BATCH = 200;

    /** After so many it gives up, since a store that is away would make each of the rest wait. */
    private static final int MOST_FAILURES = 10;

    /** An offer refers to the image that it shows, and to the one that it is about to. */
    private static final String SHARES = """
            select name, count(id) as offers from image_files left join (
                select name, shop, id from offer_images join matcher.catalogue_offers using (shop, id)
                union
                select name, offer.shop, id from matcher.catalogue_offers offer
                join image_sources on image_sources.url = offer.image
            ) used using (name)
            where name = any(?) group by name order by offers desc, name
            """;

    private final ImageStore store;
    private final DataSource database;
    private final JdbcClient jdbc;
    private final EventLog log;

    /**
     * One of this installation's images.
     *
     * @param offers how many offers in the catalogue share it
     * @param inBuild whether the live site, or a build that a rollback may restore, shows it
     */
    public record Use(String name, int offers, boolean inBuild) {
        public boolean isUnused() {
            return offers == 0 && !inBuild;
        }
    }

    /**
     * What the store holds.
     *
     * @param foreign how many files this installation has no record of
     */
    public record Survey(List<Use> images, int foreign) {
        public List<String> unused() {
            return images.stream().filter(Use::isUnused).map(Use::name).toList();
        }
    }

    /** The deletions that were made, and why any others were not. */
    public record Result(List<String> deleted, List<String> failures) {}

    private record Share(String name, int offers) {}

    public Pruning(ImageStore store, DataSource publisherSchema, Clock clock) {
        this.store = store;
        this.database = publisherSchema;
        this.jdbc = JdbcClient.create(publisherSchema);
        this.log = new EventLog(Service.PUBLISHER, publisherSchema, new ImageViews(jdbc), clock);
    }

    /** Changes nothing. */
    public Survey survey(Path site) {
        Set<String> listed = store.names();
        List<Share> shares = shares(listed);
        // A build that began earlier may show an image that no offer has now, and may not have written it yet.
        PublisherLock.SITE.awaitRelease(database);
        Set<String> inBuilds = shares.isEmpty() ? Set.of() : KeptBuilds.imagesIn(site);
        List<Use> images = shares.stream()
                .map(share -> new Use(share.name(), share.offers(), inBuilds.contains(share.name())))
                .toList();
        return new Survey(images, listed.size() - images.size());
    }

    /** Deletes the survey's unused images, but for any that an offer has taken up since. */
    public Result delete(Survey survey, Runnable checkStop) {
        var result = new Result(new ArrayList<>(), new ArrayList<>());
        for (List<String> batch : Batches.of(survey.unused(), BATCH)) {
            if (result.failures().size() >= MOST_FAILURES) {
                break;
            }
            checkStop.run();
            PublisherLock.IMAGES.holding(database, () -> deleteBatch(batch, result));
        }
        return result;
    }

    private void deleteBatch(List<String> batch, Result result) {
        List<String> deleted = new ArrayList<>();
        for (String name : withdraw(batch)) {
            if (result.failures().size() >= MOST_FAILURES) {
                break;
            }
            try {
                store.delete(name);
                deleted.add(name);
            } catch (OperatorException e) {
                result.failures().add(Failures.describe(e));
            }
        }
        log.appendInChunks(deleted, ImagesPruned::new);
        result.deleted().addAll(deleted);
    }

    /** Marks them missing before they are, so that no offer is given one that is about to go. */
    private List<String> withdraw(List<String> names) {
        return log.decide(() -> {
            List<String> unused = shares(names).stream()
                    .filter(share -> share.offers() == 0)
                    .map(Share::name)
                    .toList();
            log.appendInChunks(unused, ImagesMissed::new);
            return unused;
        });
    }

    private List<Share> shares(Collection<String> names) {
        return jdbc.sql(SHARES)
                .param(Columns.array(names))
                .query((row, number) -> new Share(row.getString("name"), row.getInt("offers")))
                .list();
    }
}
