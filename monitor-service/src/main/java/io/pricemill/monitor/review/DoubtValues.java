package io.pricemill.monitor.review;

import static java.util.Objects.requireNonNull;

import io.pricemill.model.offers.ShopFreshness;
import io.pricemill.monitor.review.DoubtList.Row;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Remembers what each doubt is worth until the next release, since finding out reads all offers of its products. */
final class DoubtValues {
    /** Values also change with no release, as offers go stale or an old run is retracted. */
    static final Duration KEPT = Duration.ofMinutes(5);

    private final Map<Row, Double> values = new HashMap<>();
    private List<ShopFreshness> releases = List.of();
    private Instant since = Instant.EPOCH;

    /** The most valuable first, and equals in the order given. {@code appraise} gets only the rows that are new. */
    synchronized List<Row> rank(
            List<Row> rows, List<ShopFreshness> shops, Instant now, Function<List<Row>, List<Double>> appraise) {
        if (!shops.equals(releases) || Duration.between(since, now).abs().compareTo(KEPT) >= 0) {
            values.clear();
            releases = shops;
            since = now;
        }
        values.keySet().retainAll(new HashSet<>(rows));
        List<Row> unknown =
                rows.stream().filter(row -> !values.containsKey(row)).toList();
        List<Double> found = appraise.apply(unknown);
        for (int index = 0; index < unknown.size(); index++) {
            values.put(unknown.get(index), found.get(index));
        }
        return rows.stream()
                .sorted(Comparator.comparingDouble(row -> -requireNonNull(values.get(row))))
                .toList();
    }
}
