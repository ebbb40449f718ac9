package io.pricemill.publisher.publishing;

import io.pricemill.kit.codec.EventTypes;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.PublicationWanted;
import io.pricemill.model.events.PublisherEvent.RefreshWanted;
import io.pricemill.model.events.PublisherEvent.RollbackWanted;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.SiteRestored;
import io.pricemill.model.events.ViewsMended;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of the publisher's events: what has been wanted, and what has been done about it. */
@Component
public class Backlog implements Projection {
    private final JdbcClient jdbc;

    /**
     * Work that is waiting.
     *
     * @param requested whether it includes a request that has had no answer
     * @param restore the build to go back to, or null if a new one is wanted
     */
    record Waiting(
            Coverage coverage, boolean requested, @Nullable String restore) {}

    public Backlog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Optional<Waiting> waiting() {
        return jdbc.sql("select *, request > answered as requested from site where wanted > published")
                .query((row, number) -> new Waiting(
                        new Coverage(row.getLong("wanted"), row.getLong("request")),
                        row.getBoolean("requested"),
                        row.getString("restore")))
                .optional();
    }

    /** Of the publisher's newest event. */
    long position() {
        return jdbc.sql("select coalesce(max(position), 0) from events")
                .query(Long.class)
                .single();
    }

    /** All that is waiting, unless anything but wishes for a publication, such as a new image, came after the position. */
    Optional<Coverage> coverageIfOnlyWantedSince(long position) {
        return jdbc.sql("""
                select wanted, request from site
                where restore is null and not exists (select from events where position > ? and type <> ?)
                """)
                .params(position, EventTypes.storedAs(PublicationWanted.class).value())
                .query((row, number) -> new Coverage(row.getLong("wanted"), row.getLong("request")))
                .optional();
    }

    GoodBuilds goodBuilds() {
        return jdbc.sql("select good, earlier from site")
                .query((row, number) -> new GoodBuilds(row.getString("good"), row.getString("earlier")))
                .optional()
                .orElse(GoodBuilds.NONE);
    }

    /** The {@code data_at} that the dead man's switch was last told of. */
    Optional<Instant> pinged() {
        return jdbc.sql("select pinged from site where pinged is not null")
                .query((row, number) -> Times.read(row, "pinged"))
                .optional();
    }

    @Override
    public void apply(Event event) {
        jdbc.sql("insert into site default values on conflict do nothing").update();
        if (event instanceof PublicationWanted wanted) {
            jdbc.sql("update site set wanted = wanted + 1, request = coalesce(?::bigint, request), restore = null")
                    .param(wanted.request())
                    .update();
            if (wanted.request() == null) {
                jdbc.sql("update site set revised = wanted").update();
            }
        } else if (event instanceof RefreshWanted || event instanceof ViewsMended) {
            jdbc.sql("update site set wanted = wanted + 1 where restore is null")
                    .update();
        } else if (event instanceof RollbackWanted wanted) {
            jdbc.sql("update site set wanted = wanted + 1, request = ?, restore = ?")
                    .params(wanted.request(), wanted.build())
                    .update();
        } else if (event instanceof SitePublished site) {
            GoodBuilds good = goodBuilds();
            wentLive(
                    site.covers(),
                    isRevised() ? good.afterPublishing(site.build()) : good.afterRefreshing(site.build()));
        } else if (event instanceof SiteRestored site) {
            wentLive(site.covers(), goodBuilds().afterRestoring(site.build()));
            jdbc.sql("update site set revised = greatest(revised, published + 1)")
                    .update();
        } else if (event instanceof PublisherEvent.PingSent ping) {
            jdbc.sql("update site set pinged = ?")
                    .param(Times.utc(ping.dataAt()))
                    .update();
        } else if (event instanceof PublicationFailed failed) {
            jdbc.sql("update site set answered = ?")
                    .param(failed.covers().request())
                    .update();
        }
    }

    private boolean isRevised() {
        return jdbc.sql("select revised > published from site")
                .query(Boolean.class)
                .single();
    }

    private void wentLive(Coverage covers, GoodBuilds builds) {
        jdbc.sql("update site set published = ?, answered = ?, good = ?, earlier = ?")
                .params(covers.wanted(), covers.request())
                .param(builds.last())
                .param(builds.earlier())
                .update();
    }
}
