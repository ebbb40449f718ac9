package io.pricemill.publisher.site.history;

import io.pricemill.kit.catalogue.HistoryViews;
import io.pricemill.kit.catalogue.RunDigest;
import io.pricemill.model.products.OfferName;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The offers whose history may differ between two moments. It errs towards yes. */
final class Changes {

    private final Set<String> intactShops;
    private final int[] offerHashes;

    private Changes(Set<String> intactShops, int[] offerHashes) {
        this.intactShops = intactShops;
        this.offerHashes = offerHashes;
    }

    /** Where a shop has only gained runs, their offers have changed. After anything else, all of the shop's have. */
    static Changes between(List<RunDigest> earlier, List<RunDigest> now, HistoryViews history) {
        Set<RunDigest> before = new HashSet<>(earlier);
        Set<RunDigest> after = new HashSet<>(now);
        List<RunDigest> gained =
                now.stream().filter(run -> !before.contains(run)).toList();

        Set<String> intact = earlier.stream().map(RunDigest::shop).collect(Collectors.toCollection(HashSet::new));
        earlier.stream().filter(run -> !after.contains(run)).forEach(lost -> intact.remove(lost.shop()));
        gained.stream().filter(run -> run.run() == 0).forEach(imported -> intact.remove(imported.shop()));

        List<Long> newRuns = gained.stream()
                .filter(run -> intact.contains(run.shop()))
                .map(RunDigest::run)
                .toList();
        try (Stream<OfferName> offers = newRuns.isEmpty() ? Stream.empty() : history.offersOfRuns(newRuns)) {
            return new Changes(
                    intact, offers.mapToInt(OfferName::hashCode).sorted().toArray());
        }
    }

    boolean touch(Members members) {
        for (OfferName name : members.names()) {
            if (!intactShops.contains(name.shop()) || Arrays.binarySearch(offerHashes, name.hashCode()) >= 0) {
                return true;
            }
        }
        return false;
    }
}
