package io.pricemill.monitor.alerts;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Decides what to tell now. News waits while more of its kind is on the way, but never for long. */
record Gathering(List<Tracked> incidents, List<Prospect> shops, Instant now) {
    private static final Duration BAD_NEWS_WAITS = Duration.ofMinutes(10);

    /** Shops go stale and are healed as far apart as their last runs ended. */
    private static final Duration SLOW_NEWS_WAITS = Duration.ofHours(1);

    /** A sound run can take hours, where a failing one takes minutes. */
    private static final Duration GOOD_NEWS_WAITS = Duration.ofHours(6);

    List<Tracked> toOpen() {
        List<Tracked> untold =
                incidents.stream().filter(each -> each.toldAt() == null).toList();
        return untold.stream().allMatch(this::awaitsOthers) ? List.of() : untold;
    }

    /** One that came and went unheard of is first told as opened. */
    List<Tracked> toClear() {
        List<Tracked> over = incidents.stream()
                .filter(each -> !each.isOpen() && each.toldAt() != null)
                .toList();
        boolean wait = over.stream()
                .map(each -> requireNonNull(each.endedAt()))
                .allMatch(since -> othersMayRecover(since, GOOD_NEWS_WAITS));
        return wait ? List.of() : over;
    }

    /**
     * All open incidents at once, when any is due, so that reminders never come in a row.
     *
     * @param awakeSince a reminder that fell due while nothing ran also lets the crawls finish first
     */
    List<Tracked> toRemindOf(Duration every, Instant awakeSince) {
        List<Tracked> heardOf = incidents.stream()
                .filter(each -> each.isOpen() && each.toldAt() != null && !now.equals(each.toldAt()))
                .toList();
        boolean wait = heardOf.stream()
                .map(each -> requireNonNull(each.toldAt()).plus(every))
                .map(due -> due.isBefore(awakeSince) ? awakeSince : due)
                .allMatch(due -> now.isBefore(due) || othersMayRecover(due, SLOW_NEWS_WAITS));
        return wait ? List.of() : heardOf;
    }

    private boolean awaitsOthers(Tracked untold) {
        Instant opened = untold.incident().openedAt();
        if (untold.is(ShopTrouble.STALE)) {
            Instant deadline = opened.plus(SLOW_NEWS_WAITS);
            return shops.stream()
                    .flatMap(shop -> Stream.ofNullable(shop.staleAt()))
                    .anyMatch(at -> at.isAfter(now) && !at.isAfter(deadline));
        }
        return now.isBefore(opened.plus(BAD_NEWS_WAITS)) && shops.stream().anyMatch(Prospect::crawling);
    }

    private boolean othersMayRecover(Instant since, Duration waitForOpenRuns) {
        Set<String> troubled = incidents.stream()
                .filter(Tracked::isOpen)
                .flatMap(each -> each.shop().stream())
                .collect(toSet());
        Instant lastStart = since.plus(SLOW_NEWS_WAITS);
        return shops.stream()
                .filter(shop -> troubled.contains(shop.shop()))
                .anyMatch(shop -> shop.crawling()
                        ? now.isBefore(since.plus(waitForOpenRuns))
                        : shop.nextCrawl() != null && shop.nextCrawl().isBefore(lastStart));
    }
}
