package io.pricemill.validator.release;

import io.pricemill.platforms.reading.Haul;
import org.jspecify.annotations.Nullable;

/**
 * How much memory judging a run would take, going by the pages so far.
 *
 * @param lastPage the number of the last page that was counted, so that one that comes twice counts once
 * @param refusal the limit that the run has passed, if any. Nothing of such a run is released.
 */
public record RunLoad(int lastPage, long bytes, @Nullable String refusal) {
    public static final RunLoad NONE = new RunLoad(-1, 0, null);

    public RunLoad with(int number, ReadPage page) {
        if (number <= lastPage) {
            return this;
        }
        long sum = bytes + page.load();
        return new RunLoad(number, sum, sum > Haul.LIMIT ? Haul.refusal("the run") : refusal);
    }

    /** Without a list page, any offer that seems absent may have been on it. */
    public RunLoad withoutListPage(int number, String problem) {
        return new RunLoad(lastPage, bytes, "list page " + (number + 1) + " was refused: " + problem);
    }
}
