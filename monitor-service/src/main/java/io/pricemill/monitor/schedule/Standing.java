package io.pricemill.monitor.schedule;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.settings.CrawlHours;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.settings.Thresholds;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.runs.Interruptions;
import io.pricemill.monitor.runs.Run;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What a shop's recent runs call for.
 *
 * @param runs newest first, back to its last released run, or to its first if none was released
 */
record Standing(ShopSettings shop, Settings settings, List<Run> runs) {
    /** Doubles with each try. Once it is longer than the schedule's gaps, only the schedule is left. */
    private static final Duration FIRST_HEALING_WAIT = Duration.ofMinutes(30);

    private static final int MOST_DOUBLINGS = 8;

    NextCrawl nextCrawl(Instant now) {
        NextCrawl wanted = wanted(now);
        return new NextCrawl(withinHours(later(wanted.at(), now)), wanted.cause());
    }

    Optional<Run> openRun() {
        return runs.stream().findFirst().filter(Run::isOpen);
    }

    /** Whether the operator has dismissed its newest verdict. */
    boolean isDismissed() {
        return runs.stream()
                .filter(Run::wasJudged)
                .findFirst()
                .filter(Run::dismissed)
                .isPresent();
    }

    Optional<Instant> lastReleased() {
        return runs.stream().filter(Run::wasReleased).findFirst().map(Standing::end);
    }

    boolean needsHealing(Instant now) {
        return !runs.isEmpty() && !now.isBefore(healingStarts());
    }

    /** When its age is worth an alert. Empty until healing has had a try: time with the machine off is no fault. */
    Optional<Instant> staleAt() {
        boolean healingFailed = runs.stream()
                .filter(run -> run.outcome() == Outcome.HELD || run.outcome() == Outcome.FAILED)
                .anyMatch(run -> !end(run).isBefore(healingStarts()));
        return healingFailed ? Optional.of(freshAt().plus(thresholds().staleAfter())) : Optional.empty();
    }

    /** The run that has been open for too long. Its wait for the shop's hours does not count. */
    Optional<Run> stuckRun(Instant now) {
        Duration limit = settings.alerts().incidents().stuckAfter();
        return openRun()
                .filter(run -> !now.isBefore(withinHours(run.requestedAt()).plus(limit)));
    }

    private NextCrawl wanted(Instant now) {
        if (runs.isEmpty()) {
            return new NextCrawl(now, Cause.SCHEDULE);
        }
        var schedule = new Schedule(settings.schedule());
        Run newest = runs.get(0);
        if (newest.isOpen()) {
            return new NextCrawl(schedule.nextAfter(now), Cause.SCHEDULE);
        }
        Instant slot = schedule.isDue(end(newest), now) ? now : schedule.nextAfter(end(newest));
        if (newest.outcome() == Outcome.INTERRUPTED) {
            Instant retry = end(newest).plus(Interruptions.endingWith(runs).waitBeforeRetry());
            return new NextCrawl(retry.isBefore(slot) ? retry : slot, Cause.RETRY);
        }
        Instant healing = later(healingStarts(), end(newest).plus(healingWait()));
        boolean slotComesFirst = !withinHours(slot).isAfter(withinHours(later(healing, now)));
        return slotComesFirst ? new NextCrawl(slot, Cause.SCHEDULE) : new NextCrawl(healing, Cause.HEAL);
    }

    private Duration healingWait() {
        long tries = runs.stream()
                .filter(run -> run.cause() == Cause.HEAL && !run.wasReleased())
                .count();
        return FIRST_HEALING_WAIT.multipliedBy(1L << Math.min(tries, MOST_DOUBLINGS));
    }

    private Instant healingStarts() {
        return freshAt().plus(thresholds().healAfter());
    }

    /** A shop that never had a release ages from its first request. */
    private Instant freshAt() {
        return lastReleased().orElseGet(() -> runs.get(runs.size() - 1).requestedAt());
    }

    private Thresholds thresholds() {
        return Thresholds.of(settings, shop);
    }

    private Instant withinHours(Instant moment) {
        CrawlHours hours = shop.crawl().hours();
        return hours == null ? moment : hours.nextOpening(moment);
    }

    private static Instant end(Run closed) {
        return requireNonNull(closed.finishedAt());
    }

    private static Instant later(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }
}
