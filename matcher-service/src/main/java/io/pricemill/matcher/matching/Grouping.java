package io.pricemill.matcher.matching;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Groups offers by a valid barcode, or else by the same brand, name and size. */
final class Grouping {
    static final String ALONE = "no other offer matches";
    static final String SAME_NAME = "same brand, name and size";

    private Grouping() {}

    /** The same groups, whatever the order of the offers. */
    static List<List<Candidate>> groups(List<Candidate> offers) {
        List<List<Candidate>> groups = new ArrayList<>();
        gather(
                        offers.stream().filter(Grouping::hasBarcode),
                        offer -> offer.identity().barcode())
                .forEach(sameBarcode -> groups.addAll(apartBySize(sameBarcode)));

        Map<UUID, Set<Integer>> groupsByName = new HashMap<>();
        for (int index = 0; index < groups.size(); index++) {
            for (Candidate offer : groups.get(index)) {
                groupsByName
                        .computeIfAbsent(offer.identity().nameKey(), name -> new HashSet<>())
                        .add(index);
            }
        }
        for (List<Candidate> sameName : gather(
                offers.stream().filter(offer -> !hasBarcode(offer)),
                offer -> offer.identity().nameKey())) {
            // A name that two barcodes share does not say which of them this is.
            Set<Integer> homes =
                    groupsByName.getOrDefault(sameName.get(0).identity().nameKey(), Set.of());
            if (homes.size() == 1) {
                groups.get(homes.iterator().next()).addAll(sameName);
            } else {
                groups.add(sameName);
            }
        }
        return groups;
    }

    /** Why each member is in its group. */
    static Function<Candidate, String> reasons(List<Candidate> group) {
        long withBarcode = group.stream().filter(Grouping::hasBarcode).count();
        return offer -> {
            if (group.size() == 1) {
                return ALONE;
            }
            return withBarcode > 1 && hasBarcode(offer)
                    ? "same barcode " + offer.identity().barcode()
                    : SAME_NAME;
        };
    }

    /** Shops copy one barcode to every size. Sizes in different units cannot be compared, so they do not conflict. */
    private static Collection<List<Candidate>> apartBySize(List<Candidate> sameBarcode) {
        List<String> sizes = sameBarcode.stream()
                .map(offer -> offer.identity().size())
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        boolean conflict = sizes.stream().map(Size::unitOf).distinct().count() < sizes.size();
        if (!conflict) {
            return List.of(sameBarcode);
        }
        return gather(
                sameBarcode.stream(),
                offer -> requireNonNullElse(
                        offer.identity().size(), offer.identity().nameKey()));
    }

    private static boolean hasBarcode(Candidate offer) {
        return offer.identity().barcode() != null;
    }

    private static Collection<List<Candidate>> gather(Stream<Candidate> offers, Function<Candidate, ?> key) {
        return offers.collect(groupingBy(
                        key, LinkedHashMap::new, Collectors.<Candidate, List<Candidate>>toCollection(ArrayList::new)))
                .values();
    }
}
