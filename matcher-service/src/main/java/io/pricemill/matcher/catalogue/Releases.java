package io.pricemill.matcher.catalogue;

import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.events.Chunks;
import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.matching.Candidate;
import io.pricemill.matcher.matching.Identity;
import io.pricemill.matcher.matching.Placements;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.MatcherEvent.CatalogueChanged;
import io.pricemill.model.events.MatcherEvent.OffersGrouped;
import io.pricemill.model.events.MatcherEvent.OffersUpdated;
import io.pricemill.model.events.MatcherEvent.Placement;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.offers.OfferChanges;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Applies a release whole, in the one transaction that consumes its closing event. */
@Component
public class Releases {
    private final EventLog log;
    private final JdbcClient jdbc;
    private final Candidates candidates;

    Releases(EventLog log, JdbcClient jdbc, Candidates candidates) {
        this.log = log;
        this.jdbc = jdbc;
        this.candidates = candidates;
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

        Set<Identity> touched = new HashSet<>();
        for (int number = 0; number < release.chunks(); number++) {
            OfferChanges changes = takeChunk(release.run(), number);
            List<String> ids = new ArrayList<>(changes.removed());
            changes.changed().forEach(listed -> ids.add(listed.offer().id()));

            Set<Candidate> before = candidates.withIds(shop, ids);
            log.append(new OffersUpdated(shop, release.run(), seenAt, changes));
            Set<Candidate> after = candidates.withIds(shop, ids);

            // A new price leaves an offer's identity as it was, and needs no matching.
            Stream.concat(before.stream(), after.stream())
                    .filter(offer -> !before.contains(offer) || !after.contains(offer))
                    .forEach(offer -> touched.add(offer.identity()));
        }
        for (List<Placement> some : Chunks.of(Placements.of(candidates.linkedTo(touched), this::newProductIds))) {
            log.append(new OffersGrouped(shop, release.run(), some));
        }
        log.append(new CatalogueChanged(shop, release.run(), seenAt));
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

    private List<Long> newProductIds(int count) {
        return jdbc.sql("select nextval('product_ids') from generate_series(1, ?)")
                .param(count)
                .query(Long.class)
                .list();
    }
}
