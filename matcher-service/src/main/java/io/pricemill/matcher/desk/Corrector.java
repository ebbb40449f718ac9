package io.pricemill.matcher.desk;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.grouping.Cut;
import io.pricemill.matcher.grouping.Joint;
import io.pricemill.matcher.grouping.Member;
import io.pricemill.matcher.grouping.Proposal;
import io.pricemill.matcher.grouping.Regrouping;
import io.pricemill.matcher.products.Change;
import io.pricemill.matcher.products.Regrouper;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.MatcherEvent.Correction;
import io.pricemill.model.events.MatcherEvent.MergeOrdered;
import io.pricemill.model.events.MatcherEvent.ProductsRevised;
import io.pricemill.model.events.MatcherEvent.SplitOrdered;
import io.pricemill.model.offers.Product;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Redirect;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;

/** Carries out merges and splits. They do exactly what was asked, so the engine takes no part. */
public final class Corrector {
    private static final String MERGED = "merged by the operator";

    private final DataSource database;
    private final EventLog log;
    private final Regrouper regrouper;
    private final Lookup lookup;

    /**
     * The products afterwards.
     *
     * @param moved false if they already were as the operator wants them, and only the decision is new
     */
    public record Result(List<Product> products, List<Redirect> redirects, boolean moved) {}

    Corrector(DataSource database, EventLog log, Regrouper regrouper, Lookup lookup) {
        this.database = database;
        this.log = log;
        this.regrouper = regrouper;
        this.lookup = lookup;
    }

    /** Joins whole products, and binds all the offers that they have now. */
    public Result merge(List<Reference> references) {
        return log.decide(() -> {
            Map<Long, Lookup.Found> products = new LinkedHashMap<>();
            references.stream().map(lookup::find).forEach(found -> products.putIfAbsent(found.product(), found));
            List<OfferName> offers = products.values().stream()
                    .flatMap(found -> found.offers().stream())
                    .sorted()
                    .toList();
            List<OfferName> named = products.values().stream()
                    .map(found -> found.named().get(0))
                    .toList();
            var evidence = new Evidence(named.get(0), Evidence.Kind.OPERATOR, MERGED);
            List<Joint> joints = named.stream()
                    .skip(1)
                    .map(offer -> new Joint(offer, evidence))
                    .toList();
            return carryOut(new MergeOrdered(offers), List.of(new Proposal.Group(offers, joints)));
        });
    }

    /** Takes an offer out of its product. */
    public Result split(OfferName offer) {
        return log.decide(() -> {
            Lookup.Found found = lookup.offer(offer);
            List<OfferName> others = found.offers().stream()
                    .filter(other -> !other.equals(offer))
                    .toList();
            if (others.isEmpty()) {
                throw new OperatorException(
                        "%s is already alone in product %d. To keep it from another offer for good, name both."
                                .formatted(offer, found.product()));
            }
            return carryOut(new SplitOrdered(List.of(offer), others), List.of(group(others), group(List.of(offer))));
        });
    }

    /** Parts two offers, or keeps them apart if they are. */
    public Result split(OfferName leaver, OfferName stayer) {
        return log.decide(() -> {
            Lookup.Found first = lookup.offer(leaver);
            Lookup.Found second = lookup.offer(stayer);
            if (first.product() == second.product()) {
                return divide(Cut.between(leaver, stayer, first.members(), regrouper.rulings()), first.members());
            }
            var order = new SplitOrdered(List.of(leaver), List.of(stayer));
            return carryOut(order, List.of(group(second.offers()), group(first.offers())));
        });
    }

    /** Of equal sides the first keeps the id. That is the one where the product began, as before a mistaken merge. */
    private Result divide(SplitOrdered order, List<Member> product) {
        Proposal.Group leaving = group(order.leaving());
        Proposal.Group staying = group(order.staying());
        boolean originLeaves = product.stream()
                .anyMatch(member -> member.evidence() == null && order.leaving().contains(member.offer()));
        return carryOut(order, originLeaves ? List.of(leaving, staying) : List.of(staying, leaving));
    }

    private Result carryOut(Correction correction, List<Proposal.Group> groups) {
        log.append(correction);
        Regrouper.Plan plan = regrouper.plan(Change.byOperator(groups));
        regrouper.carryOut(plan);
        log.append(new ProductsRevised());

        List<Long> ids = groups.stream()
                .map(group -> lookup.offer(group.offers().get(0)).product())
                .toList();
        List<Product> products = Catalogue.query(database, catalogue -> catalogue.products(ids));
        Regrouping regrouping = plan.regrouping();
        return new Result(
                products, regrouping.redirects(), !regrouping.placements().isEmpty());
    }

    private static Proposal.Group group(List<OfferName> offers) {
        return new Proposal.Group(offers, List.of());
    }
}
