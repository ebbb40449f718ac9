package io.pricemill.publisher.images;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.PublisherEvent.ImagesWanted;
import io.pricemill.model.images.ImageFault;
import io.pricemill.model.offers.ShopFreshness;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Asks the collectors for a shop's images, a window at a time. The window bounds what piles up while the store is away,
 * and how often a shop in trouble is asked: a passing failure keeps its place until the shop's next release.
 */
final class Orders {
    static final int WINDOW = 100;

    /** PostgreSQL cannot index much more. An offer with a longer address keeps the shop's own image. */
    static final int LONGEST_URL_BYTES = 2_000;

    private static final Duration ANSWER_WITHIN = Duration.ofHours(6);
    private static final List<String> PASSING = Stream.of(ImageFault.values())
            .filter(ImageFault::isPassing)
            .map(ImageFault::code)
            .toList();

    private final EventLog log;
    private final JdbcClient jdbc;

    Orders(EventLog log, JdbcClient jdbc) {
        this.log = log;
        this.jdbc = jdbc;
    }

    /** Fills the window if it is half empty. True if the shop has nothing more to ask for at present. */
    boolean topUp(ShopFreshness shop, Instant now) {
        return log.decide(() -> {
            int room = WINDOW - placesTaken(shop, now);
            if (room < WINDOW / 2) {
                return false;
            }
            List<String> urls = due(shop, now, room);
            if (!urls.isEmpty()) {
                log.append(new ImagesWanted(shop.shop(), urls, now.plus(ANSWER_WITHIN)));
            }
            return urls.size() < room;
        });
    }

    /** Whether any image of these shops is with a collector, or is waiting to be converted. */
    boolean anyAwaited(List<String> shops, Instant now) {
        return jdbc.sql("""
                select exists (select from image_deliveries) or exists (
                    select from image_sources where name is null and fault is null and shop = any(?) and due_at > ?)
                """)
                .param(Columns.array(shops))
                .param(Times.utc(now))
                .query(Boolean.class)
                .single();
    }

    private int placesTaken(ShopFreshness shop, Instant now) {
        return about(shop, now, """
                select count(*) from image_sources
                where shop = :shop and name is null and (
                    fault is null and (due_at > :now or url in (select url from image_deliveries))
                    or fault in (:passing) and failed_at >= :released)
                """)
                .param("passing", PASSING)
                .query(Integer.class)
                .single();
    }

    /** Those that failed least come first, shuffled so that a few broken ones cannot keep the others from their turn. */
    private List<String> due(ShopFreshness shop, Instant now, int most) {
        return about(shop, now, """
                select image
                from (select distinct image from matcher.catalogue_offers
                      where shop = :shop and octet_length(image) <= :longest) offered
                left join image_sources on url = image
                left join image_files using (name)
                where url is null or missing
                   or due_at <= :now and (fault is null or failed_at < :released)
                      and url not in (select url from image_deliveries)
                order by coalesce(failures, 0), random() limit :most
                """)
                .param("longest", LONGEST_URL_BYTES)
                .param("most", most)
                .query((row, number) -> row.getString("image"))
                .list();
    }

    private JdbcClient.StatementSpec about(ShopFreshness shop, Instant now, String sql) {
        return jdbc.sql(sql)
                .param("shop", shop.shop())
                .param("released", Times.utc(shop.lastSuccess()))
                .param("now", Times.utc(now));
    }
}
