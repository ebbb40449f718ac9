package io.pricemill.publisher.images;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.PublisherEvent.Novelty;
import io.pricemill.model.events.PublisherEvent.RefreshWanted;
import io.pricemill.model.offers.ShopFreshness;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Follows the catalogue: orders the images that it lacks, and has the site built again for a batch of new ones. */
final class ImagePlanner implements Task {
    /** Retries fall due with time alone, so a shop with nothing to ask for is searched again this often. */
    private static final Duration SEARCH_AGAIN = Duration.ofMinutes(10);

    private static final Duration LONGEST_UNPUBLISHED = Duration.ofMinutes(30);

    private final Installation installation;
    private final DataSource database;
    private final JdbcClient jdbc;
    private final EventLog log;
    private final Orders orders;
    private final Assignments assignments;

    // These two only save searches of the catalogue. Each entry stands for one release of one shop.
    private final Set<ShopFreshness> assigned = new HashSet<>();
    private final Set<ShopFreshness> exhausted = new HashSet<>();
    private Instant searchAgainAt = Instant.MIN;
    private @Nullable Instant newsSince;

    ImagePlanner(Installation installation, DataSource database, EventLog log) {
        this.installation = installation;
        this.database = database;
        this.jdbc = JdbcClient.create(database);
        this.log = log;
        this.orders = new Orders(log, jdbc);
        this.assignments = new Assignments(log, jdbc);
    }

    @Override
    public String name() {
        return "ordering images";
    }

    @Override
    public Duration interval() {
        return Duration.ofMinutes(1);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public synchronized void run() {
        // Before its first event the publisher has no catalogue, and the matcher's views may not exist.
        if (!jdbc.sql("select exists (select from events)").query(Boolean.class).single()) {
            return;
        }
        Instant now = installation.clock().instant();
        if (now.isAfter(searchAgainAt)) {
            searchAfresh();
            searchAgainAt = now.plus(SEARCH_AGAIN);
        }
        boolean wasIdle = !awaitsImages();
        List<String> open = installation.settings().shopsOpenAt(now);
        for (ShopFreshness shop : Catalogue.query(database, Catalogue::shops)) {
            if (!assigned.contains(shop)) {
                assignments.forShop(shop.shop());
                assigned.add(shop);
            }
            if (open.contains(shop.shop()) && !exhausted.contains(shop) && orders.topUp(shop, now)) {
                exhausted.add(shop);
            }
        }
        // A command asks for its own publications.
        if (installation.mode() == Installation.Mode.SCHEDULED) {
            publishNews(now, wasIdle && !awaitsImages());
        }
    }

    /** Asked on both sides of the planning: a window that was full during it may be empty by its end. */
    synchronized boolean isFinished() {
        if (awaitsImages()) {
            return false;
        }
        run();
        return !awaitsImages();
    }

    synchronized void searchAfresh() {
        assigned.clear();
        exhausted.clear();
    }

    boolean awaitsImages() {
        Instant now = installation.clock().instant();
        return orders.anyAwaited(installation.settings().shopsOpenAt(now), now);
    }

    boolean hasNews() {
        return jdbc.sql("select exists (select from image_news)")
                .query(Boolean.class)
                .single();
    }

    private void publishNews(Instant now, boolean finished) {
        newsSince = hasNews() ? requireNonNullElse(newsSince, now) : null;
        if (newsSince != null && (finished || now.isAfter(newsSince.plus(LONGEST_UNPUBLISHED)))) {
            log.append(new RefreshWanted(Novelty.IMAGES));
            newsSince = null;
        }
    }
}
