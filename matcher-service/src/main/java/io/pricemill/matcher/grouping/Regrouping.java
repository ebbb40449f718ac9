package io.pricemill.matcher.grouping;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Placement;
import io.pricemill.model.products.Redirect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;

/**
 * What a proposal changes.
 *
 * @param placements only those whose product or evidence differs from what stands
 */
public record Regrouping(List<Placement> placements, List<Redirect> redirects) {

    /** {@code fresh} are the offers whose stored evidence no longer counts. */
    public static Regrouping of(Proposal proposal, Standing standing, Set<OfferName> fresh, Rulings rulings) {
        List<Proposal.Group> groups = new ArrayList<>(proposal.groups());
        groups.addAll(leftBehind(proposal, standing));
        List<List<Member>> members = groups.stream()
                .map(group -> group.offers().stream().map(standing::member).toList())
                .toList();
        ProductIds products = ProductIds.of(members, standing, fresh);

        List<Placement> placements = new ArrayList<>();
        for (int index = 0; index < groups.size(); index++) {
            long product = products.ids().get(index);
            Reasons.place(members.get(index), product, groups.get(index).joints(), fresh, rulings).stream()
                    .filter(placement -> differs(placement, standing.member(placement.offer())))
                    .forEach(placements::add);
        }
        return new Regrouping(placements, products.redirects());
    }

    /** The offers of a product that the proposal does not name stay together. */
    private static List<Proposal.Group> leftBehind(Proposal proposal, Standing standing) {
        Set<OfferName> proposed = new HashSet<>(proposal.offers());
        return standing.members().values().stream()
                .filter(member -> !proposed.contains(member.offer()))
                .sorted(Comparator.comparing(Member::offer))
                .collect(groupingBy(Member::product, TreeMap::new, mapping(Member::offer, toList())))
                .values()
                .stream()
                .map(offers -> new Proposal.Group(offers, List.of()))
                .toList();
    }

    private static boolean differs(Placement placement, Member member) {
        return !Objects.equals(member.product(), placement.product())
                || !Objects.equals(member.evidence(), placement.evidence());
    }
}
