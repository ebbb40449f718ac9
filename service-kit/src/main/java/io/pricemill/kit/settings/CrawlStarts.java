package io.pricemill.kit.settings;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When a shop's scheduled crawls start: at each slot, or when its hours next open. */
record CrawlStarts(ScheduleSettings schedule, @Nullable CrawlHours hours) {
    /** Any year to come has the changes of clocks that are law today. A fixed one gives one answer on every day. */
    private static final Instant YEAR_START = Instant.parse("2035-01-01T00:00:00Z");

    private static final Instant YEAR_END = YEAR_START.plus(Duration.ofDays(365));
    private static final int DAYS_AROUND = 4;
    private static final Map<CrawlStarts, Duration> LONGEST_GAPS = new ConcurrentHashMap<>();

    /** Over a whole year, with its changes of clocks. */
    Duration longestGap() {
        return LONGEST_GAPS.computeIfAbsent(this, CrawlStarts::measure);
    }

    /** In the first days of the year, when no clocks change. */
    Duration longestOrdinaryGap() {
        return gapsAround(YEAR_START).max(Comparator.naturalOrder()).orElseThrow();
    }

    private Duration measure() {
        Stream<ZoneId> zones = hours == null ? Stream.of(schedule.zone()) : Stream.of(schedule.zone(), hours.zone());
        return Stream.concat(Stream.of(YEAR_START), zones.flatMap(CrawlStarts::changesOfClocks))
                .flatMap(this::gapsAround)
                .max(Comparator.naturalOrder())
                .orElseThrow();
    }

    private Stream<Duration> gapsAround(Instant moment) {
        LocalDate day = LocalDate.ofInstant(moment, schedule.zone());
        List<Instant> starts = day.minusDays(DAYS_AROUND)
                .datesUntil(day.plusDays(DAYS_AROUND))
                .flatMap(schedule::slotsOn)
                .map(slot -> hours == null ? slot : hours.nextOpening(slot))
                .sorted()
                .toList();
        return IntStream.range(1, starts.size()).mapToObj(i -> Duration.between(starts.get(i - 1), starts.get(i)));
    }

    private static Stream<Instant> changesOfClocks(ZoneId zone) {
        ZoneRules rules = zone.getRules();
        return Stream.iterate(
                        rules.nextTransition(YEAR_START),
                        change -> change != null && change.getInstant().isBefore(YEAR_END),
                        change -> rules.nextTransition(change.getInstant()))
                .map(ZoneOffsetTransition::getInstant);
    }
}
