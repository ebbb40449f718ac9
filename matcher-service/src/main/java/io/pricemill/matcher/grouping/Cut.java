package io.pricemill.matcher.grouping;

import io.pricemill.model.events.MatcherEvent.SplitOrdered;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.OfferName;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Where to divide a product so that two of its offers part, and each other offer stays with the one it matched. */
public final class Cut {
    private Cut() {}

    /**
     * Cuts the chain of evidence between them: at the operator's merge if that is what joined them, and otherwise at its
     * weakest joint, sparing other merges. Of equal joints, the one nearest the leaver is cut.
     */
    public static SplitOrdered between(OfferName leaver, OfferName stayer, List<Member> product, Rulings rulings) {
        boolean undoesMerge = rulings.areMerged(leaver, stayer);
        Predicate<Joint> spared = joint -> undoesMerge
                ? joint.evidence().basis() != Evidence.Kind.OPERATOR
                : rulings.areMerged(joint.offer(), joint.partner());
        Comparator<Joint> firstToCut = Comparator.comparing(spared::test);
        Joint cut = EvidenceTree.of(product).chain(leaver, stayer).stream()
                .min(firstToCut.thenComparing(joint -> joint.evidence().basis(), Comparator.reverseOrder()))
                .orElseThrow();

        List<Joint> others = new ArrayList<>(Joint.storedIn(product));
        others.removeAll(List.of(cut, cut.reversed()));
        Set<OfferName> leaving =
                new TreeSet<>(new EvidenceTree(others).stepsTowards(leaver).keySet());
        leaving.add(leaver);
        List<OfferName> staying = product.stream()
                .map(Member::offer)
                .filter(offer -> !leaving.contains(offer))
                .toList();
        return new SplitOrdered(List.copyOf(leaving), staying);
    }
}
