package io.pricemill.model.events;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run's offers differ from the shop's released ones.
 *
 * @param vanished absent from the run; those on pages that it could not read are not among them
 * @param added never released, or since removed
 * @param changed in price or currency
 */
public record RunDifferences(Sample vanished, Sample added, Sample changed) {
    public static final int MOST_EXAMPLES = 10;

    /** How many offers there are of one kind, and the first few. */
    public record Sample(int count, List<Example> examples) {}

    /**
     * One offer.
     *
     * @param url as the shop gave it, so not always a web address
     * @param before null if it is new
     * @param after null if it vanished
     */
    public record Example(
            String id,
            String title,
            @Nullable String url,
            @Nullable Price before,
            @Nullable Price after) {}

    /** An amount in major units. */
    public record Price(BigDecimal amount, @Nullable String currency) {}
}
