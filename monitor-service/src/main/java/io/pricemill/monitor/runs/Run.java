package io.pricemill.monitor.runs;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Outcome;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One crawl of one shop. It has no outcome while it is open. */
public record Run(
        long number,
        String shop,
        @Nullable Instant startedAt,
        @Nullable Instant crawledAt,
        @Nullable Instant finishedAt,
        boolean applied,
        @Nullable Outcome outcome,
        @Nullable Integer count,
        @Nullable Integer baseline,
        @Nullable String reason,
        Cause cause,
        Instant requestedAt,
        boolean dismissed) {

    /** A scheduled run that started as soon as it was requested. */
    public Run(
            long number,
            String shop,
            @Nullable Instant startedAt,
            @Nullable Instant crawledAt,
            @Nullable Instant finishedAt,
            boolean applied,
            @Nullable Outcome outcome,
            @Nullable Integer count,
            @Nullable Integer baseline,
            @Nullable String reason) {
        this(
                number,
                shop,
                startedAt,
                crawledAt,
                finishedAt,
                applied,
                outcome,
                count,
                baseline,
                reason,
                Cause.SCHEDULE,
                requireNonNullElse(startedAt, Instant.EPOCH),
                false);
    }

    public boolean isOpen() {
        return outcome == null;
    }

    /** Whether it has a verdict: it is neither open nor interrupted. */
    public boolean wasJudged() {
        return !isOpen() && outcome != Outcome.INTERRUPTED;
    }

    public boolean wasReleased() {
        return outcome == Outcome.RELEASED || outcome == Outcome.PARTIAL;
    }

    /** Whether nothing more will come of it unasked: it is closed, and what it released is in the catalogue. */
    public boolean isSettled() {
        return !isOpen() && startedAt != null && (applied || !wasReleased());
    }

    /** The outcome, or {@code pending}. */
    public String status() {
        return outcome == null ? "pending" : outcome.code();
    }
}
