package io.pricemill.matcher.grouping;

import static java.util.stream.Collectors.groupingBy;

import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Redirect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Each group's product id, keeping the ids that there are wherever it can.
 *
 * @param ids in the order of the groups
 */
record ProductIds(List<Long> ids, List<Redirect> redirects) {

    /** So many of a group's offers are in this product now, and so many of those did not change. */
    private record Claim(int group, long product, long unchanged, long offers) {}

    private static final Comparator<Claim> STRONGEST_FIRST = Comparator.comparingLong(Claim::unchanged)
            .thenComparingLong(Claim::offers)
            .reversed()
            .thenComparingLong(Claim::product)
            .thenComparingInt(Claim::group);

    /**
     * An id stays with the offers that did not change, or else with most. Of two ids that meet, the larger product's or
     * else the older stays. One that no group keeps redirects to where its offers went.
     */
    static ProductIds of(List<List<Member>> groups, Standing standing, Set<OfferName> fresh) {
        List<Claim> claims = new ArrayList<>();
        for (int group = 0; group < groups.size(); group++) {
            claims.addAll(claims(group, groups.get(group), standing, fresh));
        }
        claims.sort(STRONGEST_FIRST);

        Map<Integer, Long> kept = new HashMap<>();
        Set<Long> taken = new HashSet<>();
        for (Claim claim : claims) {
            if (!kept.containsKey(claim.group()) && taken.add(claim.product())) {
                kept.put(claim.group(), claim.product());
            }
        }
        List<Long> ids = new ArrayList<>();
        long lastId = standing.lastId();
        for (int group = 0; group < groups.size(); group++) {
            Long id = kept.get(group);
            ids.add(id != null ? id : ++lastId);
        }
        List<Redirect> redirects = new ArrayList<>();
        for (Claim claim : claims) {
            if (taken.add(claim.product())) {
                redirects.add(new Redirect(claim.product(), ids.get(claim.group())));
            }
        }
        return new ProductIds(ids, redirects);
    }

    private static List<Claim> claims(int group, List<Member> members, Standing standing, Set<OfferName> fresh) {
        List<Claim> claims = new ArrayList<>();
        members.stream()
                .filter(member -> member.product() != null)
                .collect(groupingBy(Member::product))
                .forEach((product, offers) -> {
                    long unchanged = offers.stream()
                            .filter(member -> !fresh.contains(member.offer()))
                            .count();
                    claims.add(new Claim(group, product, unchanged, offers.size()));
                });
        for (Member member : members) {
            Long vacant = standing.vacantIds().get(member.offer());
            if (vacant != null) {
                claims.add(new Claim(group, vacant, 0, 0));
            }
        }
        return claims;
    }
}
