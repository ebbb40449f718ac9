package io.pricemill.monitor.prices.rules;

import static java.util.Objects.requireNonNull;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.trends.Drop;
import io.pricemill.model.watches.Finding;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.Target;
import io.pricemill.model.watches.WatchedOffer;
import java.net.URI;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what of one shop's release alerts. A drop, a record low and a restock are read from the point that the
 * release added or confirmed, so each happens once. A target is a state, so the offers that have reached theirs are remembered.
 *
 * @param reached the shop's offers that have alerted for a target and not left it
 * @param now when the release's run ended
 * @param site the site's public address
 */
public record Judge(
        Surveys surveys,
        Set<WatchedOffer> reached,
        Targets targets,
        Instant now,
        @Nullable URI site) {

    /** What a release does to an offer's standing with a target. */
    private enum Move {
        REACHES,
        LEAVES,
        NONE
    }

    /** The sightings must hold the changed offers, and all that a watch covers whose survey is due. */
    public Verdict decide(List<Watchlist.Entry> watches, List<Sighting> sightings) {
        Map<String, List<Sighting>> covered = new HashMap<>();
        for (Sighting sighting : sightings) {
            sighting.watches()
                    .forEach(entry -> covered.computeIfAbsent(entry.key(), key -> new ArrayList<>())
                            .add(sighting));
        }
        List<Survey> revised = watches.stream()
                .flatMap(
                        entry -> surveys.revised(entry, covered.getOrDefault(entry.key(), List.of()), targets).stream())
                .distinct()
                .toList();
        List<Finding> findings = sightings.stream()
                .flatMap(sighting -> finding(sighting).stream())
                .toList();
        return new Verdict(
                Ranking.of(findings), moving(sightings, Move.REACHES), moving(sightings, Move.LEAVES), revised);
    }

    /**
     * For a shop whose prices were corrected, which alerts no one. An offer that is now above its target has left it,
     * and one that now meets it is due for a first look. The sightings must hold all that the watches cover.
     */
    public Verdict afterRevision(List<Sighting> sightings) {
        Set<WatchedOffer> left = new LinkedHashSet<>();
        Map<String, Set<String>> currenciesDue = new TreeMap<>();
        for (Sighting sighting : sightings) {
            for (Watchlist.Entry entry : sighting.watches()) {
                WatchedOffer offer = watched(entry, sighting);
                meetsTarget(entry, sighting).ifPresent(met -> {
                    if (!met && reached.contains(offer)) {
                        left.add(offer);
                    } else if (met && !reached.contains(offer)) {
                        currenciesDue
                                .computeIfAbsent(entry.key(), key -> new TreeSet<>())
                                .add(Surveys.currencyOf(sighting));
                    }
                });
            }
        }
        return new Verdict(List.of(), List.of(), List.copyOf(left), surveys.reopened(currenciesDue));
    }

    private List<WatchedOffer> moving(List<Sighting> sightings, Move move) {
        return sightings.stream()
                .flatMap(sighting -> sighting.watches().stream()
                        .filter(entry -> move(entry, sighting) == move)
                        .map(entry -> watched(entry, sighting)))
                .distinct()
                .toList();
    }

    /** Empty if the watch has no target, or the price cannot be held against it. */
    private Optional<Boolean> meetsTarget(Watchlist.Entry entry, Sighting sighting) {
        Target target = entry.watch().target();
        PricePoint point = sighting.history().latest();
        if (target == null
                || sighting.history().isWaiting()
                || !point.availability().canBeBought()
                || sighting.offer().isStale(now)) {
            return Optional.empty();
        }
        return targets.isMet(target, point.price(), point.currency());
    }

    private Move move(Watchlist.Entry entry, Sighting sighting) {
        Target target = entry.watch().target();
        Optional<Boolean> met = meetsTarget(entry, sighting);
        if (target == null || met.isEmpty()) {
            return Move.NONE;
        }
        // Where a rate takes part, only the shop's own doing counts.
        boolean noRate = !targets.needsRate(target, sighting.history().latest().currency());
        if (reached.contains(watched(entry, sighting))) {
            return !met.get() && (noRate || sighting.hasRisen()) ? Move.LEAVES : Move.NONE;
        }
        boolean counts = noRate || sighting.hasImproved() || surveys.isFirstLook(entry, Surveys.currencyOf(sighting));
        return met.get() && counts ? Move.REACHES : Move.NONE;
    }

    private Optional<Finding> finding(Sighting sighting) {
        Optional<Drop> drop = sighting.newDrop();
        boolean isRecordLow = drop.isPresent() && sighting.history().isRecordLow();
        boolean isRestocked = sighting.isRestocked();
        List<PriceWatch> forTarget = asking(sighting, entry -> move(entry, sighting) == Move.REACHES);
        List<PriceWatch> forDrop = asking(sighting, entry -> drop.isPresent() && isEnough(drop.get(), entry.watch()));
        List<PriceWatch> forRecord =
                asking(sighting, entry -> isRecordLow && entry.watch().recordLow());
        List<PriceWatch> forRestock =
                asking(sighting, entry -> isRestocked && entry.watch().restock());
        List<String> names = Stream.of(forTarget, forDrop, forRecord, forRestock)
                .flatMap(List::stream)
                .map(PriceWatch::name)
                .distinct()
                .toList();
        if (names.isEmpty()) {
            return Optional.empty();
        }
        Offer offer = sighting.offer().offer();
        PricePoint point = sighting.history().latest();
        return Optional.of(new Finding(
                offer.id(),
                sighting.offer().product(),
                offer.title(),
                offer.brand(),
                point.price(),
                point.currency(),
                offer.url(),
                site == null ? null : site + "product/?id=" + sighting.offer().product(),
                names,
                firstTarget(forTarget),
                forDrop.isEmpty() && forRecord.isEmpty() ? null : fall(drop.orElseThrow()),
                !forRecord.isEmpty(),
                !forRestock.isEmpty()));
    }

    private @Nullable Target firstTarget(List<PriceWatch> watches) {
        return watches.isEmpty()
                ? null
                : targets.resolve(requireNonNull(watches.get(0).target()));
    }

    private static List<PriceWatch> asking(Sighting sighting, Predicate<Watchlist.Entry> asks) {
        return sighting.watches().stream()
                .filter(asks)
                .map(Watchlist.Entry::watch)
                .toList();
    }

    private static boolean isEnough(Drop drop, PriceWatch watch) {
        return watch.drop() != null && drop.percent().compareTo(watch.drop()) >= 0;
    }

    private static Finding.Fall fall(Drop drop) {
        return new Finding.Fall(drop.percent(), drop.reference(), drop.kind() == Drop.Kind.SHORT_HISTORY);
    }

    private static WatchedOffer watched(Watchlist.Entry entry, Sighting sighting) {
        return new WatchedOffer(entry.key(), sighting.offer().offer().id());
    }
}
