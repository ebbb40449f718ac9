package io.pricemill.matcher.catalogue;

import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.grouping.Proposal;
import io.pricemill.matcher.products.Change;
import io.pricemill.matcher.products.Engine;
import io.pricemill.matcher.products.EngineCache;
import io.pricemill.matcher.products.Members;
import io.pricemill.matcher.products.Regrouper;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.events.MatcherEvent.WildPricesConfirmed;
import io.pricemill.model.events.MatcherEvent.WildPricesSeen;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Applies a release whole, in the one transaction that consumes its closing event. */
@Component
public class Releases {
    private final EventLog log;
    private final JdbcClient jdbc;
    private final EngineCache engines;
    private final FreshOffers freshOffers;
    private final Members members;
    private final Regrouper regrouper;

    public Releases(EventLog log, JdbcClient jdbc, EngineCache engines) {
        this.log = log;
        this.jdbc = jdbc;
        this.engines = engines;
        this.freshOffers = new FreshOffers(jdbc);
        this.members = new Members(jdbc);
        this.regrouper = new Regrouper(log, jdbc);
    }

    public void stage(ReleaseChunk chunk) {
        jdbc.sql("insert into release_chunks (run, number, changes) values (?, ?, ?)")
                .params(chunk.run(), chunk.index(), Binary.pack(chunk.changes()))
                .update();
    }

    public void apply(RunReleased release) {
        String shop = release.shop();
        Instant seenAt = release.report().finishedAt();
        requireItsBase(release);

        Optional<Engine> engine = engines.take();
        Set<OfferName> fresh = new LinkedHashSet<>();
        Map<OfferName, Long> departed = new HashMap<>();
        var wildPrices = new WildPriceWatch(jdbc, shop, release.run());
        for (int number = 0; number < release.chunks(); number++) {
            OfferChanges changes = takeChunk(release.run(), number);
            fresh.addAll(freshOffers.among(shop, changes.changed()));
            departed.putAll(members.productsOf(changes.removed().stream()
                    .map(id -> new OfferName(shop, id))
                    .toList()));
            List<String> wild = wildPrices.wildAmong(changes.changed());
            log.append(new OffersUpdated(shop, release.run(), seenAt, changes));
            log.appendInChunks(wild, ids -> new WildPricesSeen(shop, release.run(), ids));
            engine.ifPresent(loaded -> loaded.update(shop, changes));
        }
        log.appendInChunks(
                wildPrices.seenAgainAt(seenAt), ids -> new WildPricesConfirmed(shop, release.run(), seenAt, ids));
        if (!fresh.isEmpty()) {
            Engine loaded = engine.orElseGet(engines::load);
            Proposal proposal = loaded.match(fresh, regrouper.rulings());
            List<Measurement> sizes = fresh.stream().map(loaded::measure).toList();
            regroup(new Change(release.run(), proposal, fresh, sizes, departed));
            engine = Optional.of(loaded);
        } else if (!departed.isEmpty()) {
            regroup(new Change(release.run(), Proposal.NOTHING, fresh, List.of(), departed));
        }
        log.append(new CatalogueChanged(shop, release.run(), seenAt));
        engine.ifPresent(engines::keep);
    }

    private void regroup(Change change) {
        regrouper.carryOut(regrouper.plan(change));
    }

    private void requireItsBase(RunReleased release) {
        Long applied = jdbc.sql("select run from shops where shop = ?")
                .param(release.shop())
                .query(Long.class)
                .optional()
                .orElse(null);
        if (!Objects.equals(applied, release.buildsOn())) {
            throw new OperatorException("run %d builds on run %s, but the catalogue is at run %s"
                    .formatted(release.run(), release.buildsOn(), applied));
        }
    }

    private OfferChanges takeChunk(long run, int number) {
        return jdbc.sql("delete from release_chunks where run = ? and number = ? returning changes")
                .params(run, number)
                .query((row, index) -> Binary.unpack(row.getBytes("changes"), OfferChanges.class))
                .optional()
                .orElseThrow(() -> new OperatorException("chunk %d of run %d has not arrived".formatted(number, run)));
    }
}
