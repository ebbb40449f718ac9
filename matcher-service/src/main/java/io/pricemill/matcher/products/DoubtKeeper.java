package io.pricemill.matcher.products;

import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.grouping.OpenDoubts;
import io.pricemill.matcher.grouping.Rulings;
import io.pricemill.model.events.MatcherEvent.DoubtsDropped;
import io.pricemill.model.events.MatcherEvent.DoubtsRaised;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Brings the review queue up to date after products have changed. */
final class DoubtKeeper {
    private final EventLog log;
    private final Members members;
    private final StoredDoubts doubts;

    DoubtKeeper(EventLog log, JdbcClient jdbc) {
        this.log = log;
        this.members = new Members(jdbc);
        this.doubts = new StoredDoubts(jdbc);
    }

    /** {@code offers} are all those of the products that the change touched. */
    void revise(List<OfferName> offers, Change change, Rulings rulings) {
        List<Doubt> stored = doubts.about(offers);
        List<Doubt> candidates = new ArrayList<>(stored);
        candidates.removeIf(doubt -> doubt.pair().offers().anyMatch(change.fresh()::contains));
        candidates.addAll(change.proposal().doubts());

        Set<OfferName> concerned = Stream.concat(candidates.stream().map(Doubt::pair), rulings.apart().stream())
                .flatMap(OfferPair::offers)
                .collect(toSet());
        List<Doubt> open = OpenDoubts.among(candidates, members.productsOf(concerned), rulings);

        log.appendInChunks(without(stored, open).stream().map(Doubt::pair).toList(), DoubtsDropped::new);
        log.appendInChunks(without(open, stored), DoubtsRaised::new);
    }

    private static List<Doubt> without(List<Doubt> all, List<Doubt> some) {
        Set<Doubt> unwanted = new HashSet<>(some);
        return all.stream().filter(doubt -> !unwanted.contains(doubt)).toList();
    }
}
