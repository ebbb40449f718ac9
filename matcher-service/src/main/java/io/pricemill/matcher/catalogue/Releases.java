package io.pricemill.matcher.catalogue;

import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.products.EngineCache;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.CatalogueRevised;
import io.pricemill.model.events.MatcherEvent.HistoryRevised;
import io.pricemill.model.events.MatcherEvent.OffersRevised;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.events.MatcherEvent.RevisionBegun;
import io.pricemill.model.events.MatcherEvent.WildPricesConfirmed;
import io.pricemill.model.events.MatcherEvent.WildPricesSeen;
import io.pricemill.model.events.ValidatorEvent.HistoryChunk;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import io.pricemill.model.offers.HistoryChanges;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.products.OfferName;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Applies a release or a revision whole, in the one transaction that consumes its closing event. */
@Component
public class Releases {
    private final EventLog log;
    private final JdbcClient jdbc;
    private final EngineCache engines;

    public Releases(EventLog log, JdbcClient jdbc, EngineCache engines) {
        this.log = log;
        this.jdbc = jdbc;
        this.engines = engines;
    }

    public void stage(ReleaseChunk chunk) {
        stage(chunk.run(), chunk.index(), chunk.changes());
    }

    public void stageHistory(HistoryChunk chunk) {
        stage(chunk.run(), chunk.index(), chunk.changes());
    }

    public void apply(RunReleased release) {
        String shop = release.shop();
        Instant seenAt = release.report().finishedAt();
        requireBase(release, release.buildsOn());

        var matching = new Matching(release, log, jdbc, engines);
        // New offers wait for their products, so that each row is written once.
        List<OfferChanges> waiting = new ArrayList<>();
        for (int number = 0; number < release.chunks(); number++) {
            OfferChanges changes = takeChunk(release.run(), number, OfferChanges.class);
            if (matching.expect(changes) && changes.removed().isEmpty()) {
                waiting.add(changes);
            } else {
                update(release, changes, List.of());
            }
        }
        matching.regroup(findings ->
                waiting.forEach(changes -> update(release, changes, findings.takeAbout(namesIn(shop, changes)))));

        List<String> confirmed = new WildPriceWatch(jdbc, shop, release.run()).seenAgainAt(seenAt);
        log.appendInChunks(confirmed, ids -> new WildPricesConfirmed(shop, release.run(), seenAt, ids));
        log.append(new CatalogueChanged(shop, release.run(), seenAt));
        matching.keepEngine();
    }

    public void revise(RunRevised revised) {
        String shop = revised.shop();
        long run = revised.run();
        requireBase(revised, revised.buildsOn());

        var matching = new Matching(revised, log, jdbc, engines);
        log.append(new RevisionBegun(shop, run, revised.newest()));
        for (int number = 0; number < revised.chunks(); number++) {
            OfferChanges changes = takeChunk(run, number, OfferChanges.class);
            matching.expect(changes);
            log.append(new OffersRevised(shop, run, changes));
        }
        reviseHistory(revised);
        matching.regroup();
        log.append(new CatalogueRevised(shop, run, revised.revision().number(), revised.newest()));
        matching.keepEngine();
    }

    private void update(RunReleased release, OfferChanges changes, List<Event> findings) {
        String shop = release.shop();
        List<String> wild = new WildPriceWatch(jdbc, shop, release.run()).wildAmong(changes.changed());
        List<Event> events = new ArrayList<>();
        events.add(new OffersUpdated(shop, release.run(), release.report().finishedAt(), changes));
        events.addAll(findings);
        log.appendTogether(events);
        log.appendInChunks(wild, ids -> new WildPricesSeen(shop, release.run(), ids));
    }

    private static List<OfferName> namesIn(String shop, OfferChanges changes) {
        return changes.changed().stream()
                .map(listed -> new OfferName(shop, listed.offer().id()))
                .toList();
    }

    private void reviseHistory(RunRevised revised) {
        String shop = revised.shop();
        long run = revised.run();
        Set<String> touched = new HashSet<>();
        for (int number = 0; number < revised.historyChunks(); number++) {
            HistoryChanges changes = takeChunk(run, revised.chunks() + number, HistoryChanges.class);
            changes.dropped().forEach(point -> touched.add(point.id()));
            changes.added().forEach(point -> touched.add(point.id()));
            log.append(new HistoryRevised(shop, run, changes));
        }
        new WildPriceReview(log, jdbc, shop).afterRevision(revised, touched);
    }

    private void requireBase(AboutRun change, @Nullable Long buildsOn) {
        Long applied = jdbc.sql("select run from shops where shop = ?")
                .param(change.shop())
                .query(Long.class)
                .optional()
                .orElse(null);
        if (!Objects.equals(applied, buildsOn)) {
            throw new OperatorException("run %d builds on run %s, but the catalogue is at run %s"
                    .formatted(change.run(), buildsOn, applied));
        }
    }

    private void stage(long run, int number, Object changes) {
        jdbc.sql("insert into release_chunks (run, number, changes) values (?, ?, ?)")
                .params(run, number, Binary.pack(changes))
                .update();
    }

    private <T> T takeChunk(long run, int number, Class<T> type) {
        return jdbc.sql("delete from release_chunks where run = ? and number = ? returning changes")
                .params(run, number)
                .query((row, index) -> Binary.unpack(row.getBytes("changes"), type))
                .optional()
                .orElseThrow(() -> new OperatorException("chunk %d of run %d has not arrived".formatted(number, run)));
    }
}
