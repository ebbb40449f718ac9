package io.pricemill.kit.catalogue;

import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Stands for all that one run has put into a shop's history, and changes with any of it.
 *
 * @param run 0 for the imported points
 * @param firstCrawled the time of its earliest crawled point, if it has any
 */
public record RunDigest(
        String shop, long run, long digest, @Nullable Instant firstCrawled) {

    /** When each shop's crawled history starts. */
    public static Map<String, Instant> firstSightings(Collection<RunDigest> runs) {
        Map<String, Instant> first = new HashMap<>();
        for (RunDigest run : runs) {
            if (run.firstCrawled != null) {
                first.merge(run.shop, run.firstCrawled, BinaryOperator.minBy(Comparator.naturalOrder()));
            }
        }
        return first;
    }
}
