package io.pricemill.collector.images;

import io.pricemill.collector.fetching.ImageFetcher;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.events.PublisherEvent.ImagesWanted;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The images that all collectors have yet to fetch. Leases go by the database's clock. */
final class ImageQueue {
    private static final String LEASE_END = "clock_timestamp() + interval '30 seconds'";

    private final JdbcClient jdbc;
    private final String instance;

    ImageQueue(JdbcClient jdbc, String instance) {
        this.jdbc = jdbc;
        this.instance = instance;
    }

    void add(ImagesWanted wanted) {
        Columns.single(wanted.urls())
                .add(url -> ImageFetcher.originOf(url).orElse(""))
                .update(jdbc, """
                        insert into image_queue (shop, url, origin) select ?, * from unnest(?::text[], ?::text[])
                        on conflict (url) do update set shop = excluded.shop
                        """, wanted.shop());
    }

    /** Those of these shops' sources that no crawl holds back, the longest waiting first. */
    List<Source> fetchable(List<String> shops) {
        return jdbc.sql("""
                select shop, origin from fetchable_images where shop = any(?)
                group by shop, origin order by min(position)
                """)
                .param(Columns.array(shops))
                .query((row, number) -> new Source(row.getString("shop"), row.getString("origin")))
                .list();
    }

    /** Takes or renews the origin's lease. False if another collector holds it. */
    boolean lease(String origin) {
        return jdbc.sql("insert into image_leases (origin, instance, until) values (?, ?, " + LEASE_END + ")" + """

                on conflict (origin) do update set instance = excluded.instance, until = excluded.until
                where image_leases.instance = excluded.instance or image_leases.until < clock_timestamp()
                """)
                        .params(origin, instance)
                        .update()
                == 1;
    }

    Optional<String> next(Source source) {
        return jdbc.sql("select url from fetchable_images where shop = ? and origin = ? order by position limit 1")
                .params(source.shop(), source.origin())
                .query(String.class)
                .optional();
    }

    List<String> all(Source source) {
        return jdbc.sql("select url from image_queue where shop = ? and origin = ? order by position")
                .params(source.shop(), source.origin())
                .query((row, number) -> row.getString("url"))
                .list();
    }

    void remove(String url) {
        jdbc.sql("delete from image_queue where url = ?").param(url).update();
    }
}
