package io.pricemill.matcher.products;

import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.grouping.Member;
import io.pricemill.matcher.grouping.Regrouping;
import io.pricemill.matcher.grouping.Rulings;
import io.pricemill.matcher.grouping.Standing;
import io.pricemill.model.events.MatcherEvent.Correction;
import io.pricemill.model.events.MatcherEvent.ProductsRedirected;
import io.pricemill.model.products.OfferName;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The one way in which products change, whether by release, correction or rematch. */
public final class Regrouper {
    private final EventLog log;
    private final Members members;
    private final FamilyKeeper families;
    private final DoubtKeeper doubts;

    /** A change with its ids and evidence worked out. It holds only within the transaction that made it. */
    public record Plan(Change change, Standing before, Rulings rulings, Regrouping regrouping) {}

    public Regrouper(EventLog log, JdbcClient jdbc) {
        this.log = log;
        this.members = new Members(jdbc);
        this.families = new FamilyKeeper(log, jdbc);
        this.doubts = new DoubtKeeper(log, jdbc);
    }

    public Rulings rulings() {
        return Rulings.of(log.read(Correction.STREAM, Correction.class));
    }

    /** Writes nothing. */
    public Plan plan(Change change) {
        Standing before =
                members.around(change.proposal().offers(), change.departed().values());
        Rulings rulings = rulings();
        return new Plan(change, before, rulings, Regrouping.of(change.proposal(), before, change.fresh(), rulings));
    }

    public void carryOut(Plan plan) {
        carryOut(plan, findings -> {});
    }

    /** {@code addOffers} writes those of the plan's offers that the table lacks, with the findings that it takes. */
    public void carryOut(Plan plan, Consumer<Findings> addOffers) {
        Change change = plan.change();
        var findings = new Findings(plan);
        addOffers.accept(findings);
        findings.takeRest().forEach(log::append);
        log.appendInChunks(plan.regrouping().redirects(), ProductsRedirected::new);
        families.revise(productsTouchedBy(plan));

        List<OfferName> offers = new ArrayList<>(plan.before().members().keySet());
        offers.addAll(change.departed().keySet());
        doubts.revise(offers, change, plan.rulings());
    }

    private static Set<Long> productsTouchedBy(Plan plan) {
        Set<Long> products = new HashSet<>(plan.change().departed().values());
        plan.before().members().values().stream()
                .map(Member::product)
                .filter(Objects::nonNull)
                .forEach(products::add);
        plan.regrouping().placements().forEach(placement -> products.add(placement.product()));
        return products;
    }
}
