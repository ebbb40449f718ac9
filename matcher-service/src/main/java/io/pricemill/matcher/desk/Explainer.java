package io.pricemill.matcher.desk;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.matcher.grouping.EvidenceTree;
import io.pricemill.matcher.grouping.Rulings;
import io.pricemill.matcher.products.Engine;
import io.pricemill.matcher.products.StoredDoubts;
import io.pricemill.model.OperatorException;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Sets what is stored about two offers beside what today's rules say. */
record Explainer(Lookup lookup, StoredDoubts doubts, Supplier<Engine> engine) {

    /** A product is stood for by its offer in the review queue, or else by its first. */
    Account explain(Reference firstNamed, Reference secondNamed, Rulings rulings, Catalogue catalogue) {
        Lookup.Found one = lookup.find(firstNamed);
        Lookup.Found other = lookup.find(secondNamed);
        List<OfferName> doubted = doubts.about(one.offers()).stream()
                .map(Doubt::pair)
                .filter(pair -> spans(pair, one, other))
                .flatMap(OfferPair::offers)
                .toList();
        Comparator<OfferName> doubtedFirst = Comparator.comparing(offer -> !doubted.contains(offer));
        OfferName first = one.named().stream()
                .filter(offer -> !other.named().equals(List.of(offer)))
                .min(doubtedFirst)
                .orElseThrow(() -> new OperatorException("Both name the same offer, %s. Name two."
                        .formatted(one.named().get(0))));
        OfferName second = other.named().stream()
                .filter(offer -> !offer.equals(first))
                .min(doubtedFirst)
                .orElseThrow();

        Account.State state;
        if (one.product() == other.product()) {
            state = rulings.areMerged(first, second) ? Account.State.MERGED : Account.State.MATCHED;
        } else if (rulings.apart().stream().anyMatch(pair -> spans(pair, one, other))) {
            state = Account.State.SPLIT;
        } else {
            state = doubted.isEmpty() ? Account.State.APART : Account.State.IN_REVIEW;
        }
        Map<OfferName, ShopOffer> offers = catalogue.offers(List.of(first, second));
        return new Account(
                requireNonNull(offers.get(first)),
                requireNonNull(offers.get(second)),
                state,
                EvidenceTree.of(one.members()).chain(first, second),
                engine.get().explain(first, second, rulings));
    }

    private static boolean spans(OfferPair pair, Lookup.Found one, Lookup.Found other) {
        return one.product() != other.product()
                && pair.offers().anyMatch(one.offers()::contains)
                && pair.offers().anyMatch(other.offers()::contains);
    }
}
