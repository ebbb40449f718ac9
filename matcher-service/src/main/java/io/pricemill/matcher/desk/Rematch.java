package io.pricemill.matcher.desk;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.matcher.grouping.Proposal;
import io.pricemill.matcher.products.Change;
import io.pricemill.matcher.products.Engine;
import io.pricemill.matcher.products.Measurements;
import io.pricemill.matcher.products.Regrouper;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Placement;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Every offer matched afresh, under the operator's corrections. */
public final class Rematch {
    private final List<Measurements.Revision> revisions;
    private final Regrouper.Plan plan;

    /**
     * An offer whose product or size changes.
     *
     * @param before the offer as it stands
     * @param evidence why it is in its new product; null if it does not move, or starts that product
     */
    public record Row(
            ShopOffer before,
            long product,
            @Nullable Size size,
            @Nullable Evidence evidence) {}

    /** The rows in the order of their new products, and how many offers were matched. */
    public record Report(List<Row> rows, int offers) {}

    Rematch(Engine engine, Regrouper regrouper, JdbcClient jdbc) {

        Proposal proposal = engine.matchAll(regrouper.rulings());
        Set<OfferName> fresh = new HashSet<>(proposal.offers());
        revisions = Measurements.revisedBy(engine, jdbc);
        List<Measurement> measurements =
                revisions.stream().map(Measurements.Revision::after).toList();
        plan = regrouper.plan(new Change(null, proposal, fresh, measurements, Map.of()));
    }

    Regrouper.Plan plan() {
        return plan;
    }

    /** Reads the offers as they stand, so it must run before the plan is carried out. */
    Report report(Catalogue catalogue) {
        Map<OfferName, Placement> moved = plan.regrouping().placements().stream()
                .filter(placed ->
                        !Objects.equals(plan.before().member(placed.offer()).product(), placed.product()))
                .collect(toMap(Placement::offer, placed -> placed));
        Map<OfferName, Measurement> resized = revisions.stream()
                .filter(revision ->
                        !Objects.equals(revision.before(), revision.after().size()))
                .map(Measurements.Revision::after)
                .collect(toMap(Measurement::offer, measured -> measured));
        Set<OfferName> changed = new HashSet<>(moved.keySet());
        changed.addAll(resized.keySet());

        List<Row> rows = catalogue.offers(changed).values().stream()
                .map(offer -> row(offer, moved.get(offer.name()), resized.get(offer.name())))
                .sorted(Comparator.comparingLong(Row::product)
                        .thenComparing(row -> row.before().name()))
                .toList();
        return new Report(rows, plan.before().members().size());
    }

    private static Row row(ShopOffer offer, @Nullable Placement placed, @Nullable Measurement measured) {
        Size size = measured == null ? offer.size() : measured.size();
        return placed == null
                ? new Row(offer, Long.parseLong(offer.product()), size, null)
                : new Row(offer, placed.product(), size, placed.evidence());
    }
}
