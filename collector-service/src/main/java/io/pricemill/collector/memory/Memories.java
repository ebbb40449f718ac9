package io.pricemill.collector.memory;

import io.pricemill.collector.crawling.ShopMemory;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.pages.PageState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps each shop's platform, and what is known of each of its product pages. */
@Component
public class Memories {
    private final JdbcClient jdbc;
    private final PageVersions versions;

    Memories(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.versions = new PageVersions(jdbc);
    }

    public ShopMemory recall(ShopSettings shop) {
        Optional<String> platform = jdbc.sql("select platform from platforms where shop = ? and url = ?")
                .params(shop.id(), shop.entry().toString())
                .query(String.class)
                .optional();
        Map<String, Long> visits = new HashMap<>();
        jdbc.sql("select url, run from visits where shop = ?").param(shop.id()).query(row -> {
            visits.put(row.getString("url"), row.getLong("run"));
        });
        Set<String> failing = Set.copyOf(jdbc.sql("select url from failing_pages where shop = ?")
                .param(shop.id())
                .query((row, number) -> row.getString("url"))
                .list());
        return new ShopMemory(platform.orElse(null), visits, versions.released(shop), failing);
    }

    /** Sets a lesson aside. What it adds to the memory counts only if its run is released. */
    public void propose(ShopSettings shop, long run, Lesson lesson) {
        versions.propose(shop, run, lesson);
        noteFailures(shop.id(), lesson);
        jdbc.sql("""
                insert into lessons (shop, run, url, platform, complete, visited, deferred) values (?, ?, ?, ?, ?, ?, ?)
                on conflict (shop) do update
                set run = excluded.run, url = excluded.url, platform = excluded.platform,
                    complete = excluded.complete, visited = excluded.visited, deferred = excluded.deferred
                where lessons.run < excluded.run
                """)
                .params(shop.id(), run, shop.entry().toString(), lesson.platform(), lesson.complete())
                .params(Columns.array(lesson.visited()), Columns.array(lesson.pagesThatAre(PageState.DEFERRED)))
                .update();
    }

    /** At once: a run that failing pages cut off at its start is never released, and the next must get past them. */
    private void noteFailures(String shop, Lesson lesson) {
        jdbc.sql("delete from failing_pages where shop = ? and (url = any(?) or ? and url <> all(?))")
                .params(shop, Columns.array(lesson.visited()))
                .params(lesson.complete(), Columns.array(lesson.pagesThatAre(PageState.DEFERRED)))
                .update();
        Columns.single(lesson.pagesThatAre(PageState.FAILED))
                .update(jdbc, "insert into failing_pages (shop, url) select ?, unnest(?::text[])", shop);
    }

    /** Has these pages fetched whole next time. */
    public void forgetVersions(String shop, List<String> pages) {
        versions.forget(shop, pages);
    }

    /** Has every page of the shop fetched whole next time. */
    public void forgetVersions(String shop) {
        versions.forgetAll(shop);
    }

    /** Adopts a released run's lesson. A complete run also shows which pages are no longer listed. */
    public void confirm(String shop, long run) {
        versions.confirm(shop, run);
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
