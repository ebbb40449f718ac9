package io.pricemill.matcher.catalogue;

import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.grouping.Proposal;
import io.pricemill.matcher.products.Change;
import io.pricemill.matcher.products.Engine;
import io.pricemill.matcher.products.EngineCache;
import io.pricemill.matcher.products.Findings;
import io.pricemill.matcher.products.Members;
import io.pricemill.matcher.products.Regrouper;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Brings the products in line with what one release or revision does to a shop's offers. */
final class Matching {
    private final AboutRun cause;
    private final EngineCache engines;
    private final FreshOffers freshOffers;
    private final Members members;
    private final Regrouper regrouper;
    private final Set<OfferName> fresh = new LinkedHashSet<>();
    private final Map<OfferName, Long> departed = new HashMap<>();
    private Optional<Engine> engine;

    Matching(AboutRun cause, EventLog log, JdbcClient jdbc, EngineCache engines) {
        this.cause = cause;
        this.engines = engines;
        this.freshOffers = new FreshOffers(jdbc);
        this.members = new Members(jdbc);
        this.regrouper = new Regrouper(log, jdbc);
        this.engine = engines.take();
    }

    /** Must be told before the changes reach the table of offers. Says whether any of them needs matching. */
    boolean expect(OfferChanges changes) {
        String shop = cause.shop();
        List<OfferName> toMatch = freshOffers.among(shop, changes.changed());
        if (!toMatch.isEmpty() && engine.isEmpty()) {
            engine = Optional.of(engines.load());
        }
        fresh.addAll(toMatch);
        departed.putAll(members.productsOf(
                changes.removed().stream().map(id -> new OfferName(shop, id)).toList()));
        engine.ifPresent(loaded -> loaded.update(shop, changes));
        return !toMatch.isEmpty();
    }

    /** Once all changes are applied. */
    void regroup() {
        regroup(findings -> {});
    }

    /** Once all changes are applied, except those that need matching and remove nothing: {@code rest} applies these. */
    void regroup(Consumer<Findings> rest) {
        if (!fresh.isEmpty()) {
            Engine loaded = engine.orElseThrow();
            Proposal proposal = loaded.match(fresh, regrouper.rulings());
            regrouper.carryOut(
                    plan(proposal, fresh.stream().map(loaded::measure).toList()), rest);
        } else if (!departed.isEmpty()) {
            regrouper.carryOut(plan(Proposal.NOTHING, List.of()));
        }
    }

    /** After the closing event, by which the cache knows what the engine has seen. */
    void keepEngine() {
        engine.ifPresent(engines::keep);
    }

    private Regrouper.Plan plan(Proposal proposal, List<Measurement> sizes) {
        return regrouper.plan(new Change(cause.run(), proposal, fresh, sizes, departed));
    }
}
