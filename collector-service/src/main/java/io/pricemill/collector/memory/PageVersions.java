package io.pricemill.collector.memory;

import static io.pricemill.model.pages.PageState.DEFERRED;
import static io.pricemill.model.pages.PageState.FAILED;
import static io.pricemill.model.pages.PageState.FETCHED;
import static io.pricemill.model.pages.PageState.GONE;
import static io.pricemill.model.pages.PageState.UNCHANGED;

import io.pricemill.collector.crawling.PageVersion;
import io.pricemill.collector.fetching.Validators;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.runtime.Version;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Columns;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The versions of product pages that the validator holds. One is adopted only with its run's release, but forgotten as
 * soon as a crawl sees reason to, because that release may come while the next crawl is already relying on it.
 */
final class PageVersions {
    private final JdbcClient jdbc;

    PageVersions(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Map<String, PageVersion> released(ShopSettings shop) {
        Map<String, PageVersion> versions = new HashMap<>();
        jdbc.sql("select * from page_versions where shop = ? and basis = ? and released")
                .params(shop.id(), basis(shop))
                .query(row -> {
                    var validators = new Validators(
                            row.getString("answered_by"), row.getString("etag"), row.getString("last_modified"));
                    var fetchedAt = row.getObject("fetched_at", OffsetDateTime.class);
                    versions.put(
                            row.getString("url"),
                            new PageVersion(validators, row.getString("lastmod"), fetchedAt.toInstant()));
                });
        return versions;
    }

    void propose(ShopSettings shop, long run, Lesson lesson) {
        jdbc.sql("delete from page_versions where shop = ? and basis <> ?")
                .params(shop.id(), basis(shop))
                .update();
        if (lesson.complete()) {
            jdbc.sql("delete from page_versions where shop = ? and url <> all(?)")
                    .params(shop.id(), Columns.array(lesson.pagesThatAre(UNCHANGED, DEFERRED)))
                    .update();
        } else {
            forget(shop.id(), lesson.pagesThatAre(FETCHED, FAILED, GONE));
        }
        Columns.of(lesson.versions().entrySet())
                .add(Map.Entry::getKey)
                .add(page -> page.getValue().validators().url())
                .add(page -> page.getValue().validators().etag())
                .add(page -> page.getValue().validators().lastModified())
                .add(page -> page.getValue().lastmod())
                .add(page -> page.getValue().fetchedAt())
                .update(jdbc, """
                        insert into page_versions
                            (shop, run, basis, released, url, answered_by, etag, last_modified, lastmod, fetched_at)
                        select ?, ?, ?, false, *
                        from unnest(?::text[], ?::text[], ?::text[], ?::text[], ?::text[], ?::timestamptz[])
                        """, shop.id(), run, basis(shop));
    }

    void confirm(String shop, long run) {
        jdbc.sql("update page_versions set released = true where shop = ? and run = ?")
                .params(shop, run)
                .update();
    }

    void forget(String shop, List<String> pages) {
        Columns.single(pages).update(jdbc, "delete from page_versions where shop = ? and url = any(?)", shop);
    }

    void forgetAll(String shop) {
        jdbc.sql("delete from page_versions where shop = ?").param(shop).update();
    }

    /** Everything besides a page's bytes that decides which offers are read from it. */
    private static UUID basis(ShopSettings shop) {
        return UUID.nameUUIDFromBytes(Json.MAPPER.writeValueAsBytes(Arrays.asList(
                Version.current(),
                shop.url(),
                shop.feed(),
                shop.platform(),
                shop.currency(),
                shop.recipe(),
                shop.encoding())));
    }
}
