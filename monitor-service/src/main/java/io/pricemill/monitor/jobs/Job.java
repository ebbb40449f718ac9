package io.pricemill.monitor.jobs;

import io.pricemill.model.Coded;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A crawl or a system job, running or over.
 *
 * @param kind {@code crawl}, {@code publish}, {@code rollback}, {@code images}, {@code rates} or {@code match}
 * @param what the same for a person, as in "Publish the site"
 * @param run null for a system job
 * @param outcome null until it is finished; then a run's outcome, or {@code done}, {@code failed} or {@code interrupted}
 * @param progress null once it is finished
 */
public record Job(
        Type type,
        String kind,
        String what,
        @Nullable String shop,
        @Nullable Long run,
        String cause,
        State state,
        Instant requestedAt,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt,
        @Nullable String outcome,
        @Nullable String reason,
        @Nullable Progress progress) {

    /** The badge of a job. */
    public enum Type implements Coded {
        CRAWL,
        SYSTEM
    }

    /** How far a job is. */
    public enum State implements Coded {
        WAITING,
        RUNNING,
        FINISHED
    }

    /** What is happening, in words, and in numbers where the whole is known. */
    public record Progress(
            String words, @Nullable Integer done, @Nullable Integer total) {
        Progress(String words) {
            this(words, null, null);
        }
    }
}
