package io.pricemill.matching;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why two offers are, or are not, one product.
 *
 * @param reason the deciding fact, in a line
 * @param readings what was understood of each title
 * @param points the parts of the score, largest first
 */
public record Explanation(Outcome outcome, String reason, List<Reading> readings, List<Point> points, double score) {
    /** What the evidence comes to. */
    public enum Outcome {
        MATCHED,
        DOUBTFUL,
        APART
    }

    /** One attribute, such as the size, of the first and the second offer. Null is unstated. */
    public record Reading(
            String attribute,
            @Nullable String first,
            @Nullable String second) {}

    /** One signal's part of the score. */
    public record Point(String signal, double value) {}
}
