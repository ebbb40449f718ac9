package io.pricemill.matcher.matching;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.pricemill.model.events.MatcherEvent.Placement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;

/** Gives each group of offers its product id, keeping the ids that there are wherever it can. */
public final class Placements {
    /** So many of a group's offers are in this product now. */
    private record Claim(int group, long product, long offers) {}

    private Placements() {}

    /**
     * The offers whose product or reason changes.
     *
     * @param offers must include every offer that shares a barcode or name with one of them
     * @param newIds supplies that many unused product ids
     */
    public static List<Placement> of(List<Candidate> offers, IntFunction<List<Long>> newIds) {
        List<List<Candidate>> groups = Grouping.groups(offers);
        Map<Integer, Long> kept = keptIds(groups);
        Iterator<Long> fresh = newIds.apply(groups.size() - kept.size()).iterator();

        List<Placement> placements = new ArrayList<>();
        for (int index = 0; index < groups.size(); index++) {
            Long keptId = kept.get(index);
            Long product = keptId != null ? keptId : fresh.next();
            Function<Candidate, String> reasons = Grouping.reasons(groups.get(index));
            for (Candidate offer : groups.get(index)) {
                String reason = reasons.apply(offer);
                if (!product.equals(offer.product()) || !reason.equals(offer.reason())) {
                    placements.add(new Placement(offer.shop(), offer.offer(), product, reason));
                }
            }
        }
        return placements;
    }

    /** An id goes with most of its offers; of two ids that meet in one group, the larger or else the older stays. */
    private static Map<Integer, Long> keptIds(List<List<Candidate>> groups) {
        List<Claim> claims = new ArrayList<>();
        for (int index = 0; index < groups.size(); index++) {
            int group = index;
            groups.get(index).stream()
                    .map(Candidate::product)
                    .filter(Objects::nonNull)
                    .collect(groupingBy(Function.identity(), counting()))
                    .forEach((product, count) -> claims.add(new Claim(group, product, count)));
        }
        claims.sort(Comparator.comparingLong(Claim::offers).reversed().thenComparingLong(Claim::product));

        Map<Integer, Long> kept = new HashMap<>();
        Set<Long> taken = new HashSet<>();
        for (Claim claim : claims) {
            if (!kept.containsKey(claim.group()) && taken.add(claim.product())) {
                kept.put(claim.group(), claim.product());
            }
        }
        return kept;
    }
}
