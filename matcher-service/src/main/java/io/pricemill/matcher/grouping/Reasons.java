package io.pricemill.matcher.grouping;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Gives the offers of a group their evidence, so that a chain of it leads from each to every other. */
final class Reasons {
    private Reasons() {}

    /**
     * Stored evidence stands while both its offers are in the group and neither is {@code fresh}. Between merged offers
     * it stands anyway, so that a later split can tell where the merge was.
     */
    static List<Placement> place(
            List<Member> group, long product, List<Joint> found, Set<OfferName> fresh, Rulings rulings) {
        List<Member> settled = group.stream()
                .filter(member -> member.product() != null && !fresh.contains(member.offer()))
                .toList();
        Set<OfferName> settledNames = settled.stream().map(Member::offer).collect(toSet());
        Set<OfferName> names = group.stream().map(Member::offer).collect(toSet());
        Predicate<Joint> stands = joint -> rulings.areMerged(joint.offer(), joint.partner())
                ? names.contains(joint.partner())
                : settledNames.contains(joint.offer()) && settledNames.contains(joint.partner());

        List<Joint> joints = new ArrayList<>(Joint.storedIn(group));
        joints.removeIf(stands.negate());
        joints.addAll(found);
        settled.stream()
                .filter(member -> member.evidence() == null
                        || !settledNames.contains(member.evidence().partner()))
                .collect(groupingBy(Member::product, TreeMap::new, toList()))
                .values()
                .forEach(looseEnds -> joints.addAll(bridges(looseEnds)));

        Map<OfferName, Joint> steps = new EvidenceTree(joints).stepsTowards(root(group, product));
        return group.stream()
                .map(member -> {
                    Joint step = steps.get(member.offer());
                    return new Placement(member.offer(), product, step == null ? null : step.evidence());
                })
                .toList();
    }

    /** Offers stay together when the one that joined them goes, and their evidence says so. */
    private static List<Joint> bridges(List<Member> looseEnds) {
        OfferName anchor = looseEnds.stream()
                .min(Comparator.comparing(member -> member.evidence() != null))
                .orElseThrow()
                .offer();
        return Joint.storedIn(looseEnds).stream()
                .filter(lost -> !lost.offer().equals(anchor))
                .map(lost -> new Joint(lost.offer(), new Evidence(anchor, Evidence.Kind.EARLIER, through(lost))))
                .toList();
    }

    private static String through(Joint lost) {
        return lost.evidence().basis() == Evidence.Kind.EARLIER
                ? lost.evidence().text()
                : "joined through %s, which has since changed or left".formatted(lost.partner());
    }

    /** Keeping the root that the product has leaves the most evidence as it is. */
    private static OfferName root(List<Member> group, long product) {
        return group.stream()
                .min(Comparator.comparing((Member member) -> !Objects.equals(member.product(), product))
                        .thenComparing(member -> member.evidence() != null))
                .orElseThrow()
                .offer();
    }
}
