package io.pricemill.kit.rebuild;

import io.pricemill.model.Coded;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a stored view compares with what the events give.
 *
 * @param rows how many the events give
 * @param damage what is wrong with the view itself, in which case all its rows count as missing
 */
public record ViewReport(
        String view,
        long rows,
        long missing,
        long extra,
        long differing,
        List<Example> examples,
        @Nullable String damage) {

    /** How a stored row is wrong. */
    public enum Fault implements Coded {
        MISSING,
        EXTRA,
        DIFFERING
    }

    /**
     * One wrong row.
     *
     * @param key as in {@code shop=alder, id=7}
     * @param columns those that differ; none for a missing or an extra row
     */
    public record Example(Fault fault, String key, List<String> columns) {}

    static ViewReport damaged(String view, long rows, String damage) {
        return new ViewReport(view, rows, rows, 0, 0, List.of(), damage);
    }

    public boolean isSound() {
        return damage == null && missing + extra + differing == 0;
    }
}
