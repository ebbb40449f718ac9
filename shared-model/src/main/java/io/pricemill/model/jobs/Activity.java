package io.pricemill.model.jobs;

import org.jspecify.annotations.Nullable;

/**
 * How far a running system job has come.
 *
 * @param step what it is doing, as in "deploying"
 * @param done null, like {@code total}, where there is nothing to count
 */
public record Activity(
        SystemJob job,
        String step,
        @Nullable Integer done,
        @Nullable Integer total) {
    public Activity(SystemJob job, String step) {
        this(job, step, null, null);
    }
}
