package io.pricemill.publisher.images;

import io.pricemill.kit.events.Projection;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.PublisherEvent.ImagesAssigned;
import io.pricemill.model.events.PublisherEvent.ImagesFound;
import io.pricemill.model.events.PublisherEvent.ImagesMissed;
import io.pricemill.model.events.PublisherEvent.ImagesPruned;
import io.pricemill.model.events.PublisherEvent.ImagesSkipped;
import io.pricemill.model.events.PublisherEvent.ImagesStored;
import io.pricemill.model.events.PublisherEvent.ImagesWanted;
import io.pricemill.model.events.PublisherEvent.PublicationWanted;
import io.pricemill.model.events.PublisherEvent.RefreshWanted;
import io.pricemill.model.images.OfferImage;
import io.pricemill.model.images.SkippedImage;
import io.pricemill.model.images.StoredImage;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps the tables of images in step with the publisher's events. */
@Component
public final class ImageViews implements Projection {
    private final JdbcClient jdbc;

    public ImageViews(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void apply(Event event) {
        if (event instanceof ImagesWanted wanted) {
            want(wanted);
        } else if (event instanceof ImagesStored stored) {
            store(stored.images());
        } else if (event instanceof ImagesSkipped skipped) {
            skip(skipped);
        } else if (event instanceof ImagesAssigned assigned) {
            assign(assigned.offers());
        } else if (event instanceof ImagesMissed missed) {
            markMissing(missed.names(), true);
        } else if (event instanceof ImagesFound found) {
            markMissing(found.names(), false);
        } else if (event instanceof ImagesPruned pruned) {
            forget(pruned.names());
        } else if (event instanceof PublicationWanted || event instanceof RefreshWanted) {
            jdbc.sql("delete from image_news").update();
        }
    }

    private void want(ImagesWanted wanted) {
        Columns.single(wanted.urls()).update(jdbc, """
                insert into image_sources (shop, due_at, url) select ?, ?, unnest(?::text[])
                on conflict (url) do update
                set shop = excluded.shop, due_at = excluded.due_at, name = null, fault = null, problem = null
                """, wanted.shop(), Times.utc(wanted.answerBy()));
    }

    private void store(List<StoredImage> images) {
        Columns.of(images).add(StoredImage::url).add(StoredImage::name).update(jdbc, """
                update image_sources set name = stored.name, failures = 0, failed_at = null, due_at = null
                from unnest(?::text[], ?::text[]) as stored (url, name) where image_sources.url = stored.url
                """);
        List<String> names = images.stream().map(StoredImage::name).distinct().toList();
        markMissing(names, false);
        Columns.single(names)
                .update(jdbc, "insert into image_files select unnest(?::text[]), false on conflict do nothing");
    }

    private void skip(ImagesSkipped skipped) {
        Columns.of(skipped.images())
                .add(SkippedImage::url)
                .add(SkippedImage::fault)
                .add(SkippedImage::problem)
                .add(SkippedImage::retryAt)
                .update(jdbc, """
                        update image_sources
                        set failed_at = ?, failures = failures + 1,
                            fault = skipped.fault, problem = skipped.problem, due_at = skipped.retry_at
                        from unnest(?::text[], ?::text[], ?::text[], ?::timestamptz[])
                            as skipped (url, fault, problem, retry_at)
                        where image_sources.url = skipped.url
                        """, Times.utc(skipped.at()));
    }

    private void assign(List<OfferImage> offers) {
        Columns.of(offers)
                .add(each -> each.offer().shop())
                .add(each -> each.offer().id())
                .add(OfferImage::name)
                .update(jdbc, """
                        insert into offer_images (shop, id, name) select * from unnest(?::text[], ?::text[], ?::text[])
                        on conflict (shop, id) do update set name = excluded.name
                        """);
        noteNews();
    }

    private void markMissing(List<String> names, boolean missing) {
        int changed = jdbc.sql("update image_files set missing = ? where missing <> ? and name = any(?)")
                .params(missing, missing)
                .param(Columns.array(names))
                .update();
        // Pruning marks images as missing too, and that is no reason to publish.
        if (changed > 0 && !missing) {
            noteNews();
        }
    }

    private void forget(List<String> names) {
        for (String table : List.of("offer_images", "image_sources", "image_files")) {
            Columns.single(names).update(jdbc, "delete from " + table + " where name = any(?)");
        }
    }

    private void noteNews() {
        jdbc.sql("insert into image_news default values on conflict do nothing").update();
    }
}
