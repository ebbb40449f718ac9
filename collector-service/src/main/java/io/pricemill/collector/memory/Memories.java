package io.pricemill.collector.memory;

import io.pricemill.collector.crawling.ShopMemory;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Columns;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps each shop's platform, and when each of its product pages was last asked for. */
@Component
public class Memories {
    private final JdbcClient jdbc;

    Memories(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public ShopMemory recall(ShopSettings shop) {
        Optional<String> platform = jdbc.sql("select platform from platforms where shop = ? and url = ?")
                .params(shop.id(), shop.url().toString())
                .query(String.class)
                .optional();
        Map<String, Long> visits = new HashMap<>();
        jdbc.sql("select url, run from visits where shop = ?").param(shop.id()).query(row -> {
            visits.put(row.getString("url"), row.getLong("run"));
        });
        return new ShopMemory(platform.orElse(null), visits);
    }

    /** Sets a lesson aside. It counts only if its run is released. */
    public void propose(ShopSettings shop, long run, Lesson lesson) {
        jdbc.sql("""
                insert into lessons (shop, run, url, platform, complete, visited, deferred) values (?, ?, ?, ?, ?, ?, ?)
                on conflict (shop) do update
                set run = excluded.run, url = excluded.url, platform = excluded.platform,
                    complete = excluded.complete, visited = excluded.visited, deferred = excluded.deferred
                where lessons.run < excluded.run
                """)
                .params(shop.id(), run, shop.url().toString(), lesson.platform(), lesson.complete())
                .params(Columns.array(lesson.visited()), Columns.array(lesson.deferred()))
                .update();
    }

    /** Adopts a released run's lesson. A complete run also shows which pages are no longer listed. */
    public void confirm(String shop, long run) {
        jdbc.sql("""
                with lesson as (
                    delete from lessons where shop = :shop and run = :run returning *
                ), platform as (
                    insert into platforms (shop, url, platform) select shop, url, platform from lesson
                    on conflict (shop) do update set url = excluded.url, platform = excluded.platform
                ), outdated as (
                    delete from visits
                    where shop = :shop and (
                        url in (select unnest(visited) from lesson)
                        or (select complete from lesson) and url not in (select unnest(deferred) from lesson))
                )
                insert into visits (shop, url, run) select shop, unnest(visited), run from lesson
                """).param("shop", shop).param("run", run).update();
    }
}
