package io.pricemill.validator.gate;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.offers.Offer;
import io.pricemill.validator.release.KnownOffer;
import io.pricemill.validator.release.Overlap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Holds a run in which more than a few offers changed currency. To state one for the first time is no change. */
final class CurrencyRule {
    /** A run that reads fewer offers of a larger shop is measured as if it had read this many. */
    private static final int SMALLEST_SAMPLE = 20;

    private CurrencyRule() {}

    static Optional<HoldReason> check(Overlap offers, Baselines baselines, GateSettings limits) {
        List<KnownOffer> released = offers.released();
        List<String> changes = changesOfReread(offers, released, baselines);
        changes.addAll(changesOfAdded(offers, released));

        int read = offers.reread().size() + offers.added().size();
        int sample = Math.max(read, Math.min(SMALLEST_SAMPLE, released.size()));
        int allowed = Shares.atMost(limits.maxCurrencyRatio(), sample);
        if (changes.size() <= allowed) {
            return Optional.empty();
        }
        String text = "the currency changed %s in %s of the %s offers read; the gate allows %s"
                .formatted(commonest(changes.stream()), changes.size(), read, allowed);
        return Optional.of(Rule.CURRENCY.broken(changes.size(), allowed, text));
    }

    private static List<String> changesOfReread(Overlap offers, List<KnownOffer> released, Baselines baselines) {
        long acceptedRun =
                baselines.waiverOf(Rule.CURRENCY).map(Baselines.Waiver::run).orElse(Long.MAX_VALUE);
        Set<String> accepted = currenciesOf(released.stream().filter(offer -> !offer.predates(acceptedRun)))
                .collect(toSet());
        List<String> changes = new ArrayList<>();
        for (Overlap.Reread offer : offers.reread()) {
            String before = offer.before().currency();
            String now = offer.now().currency();
            boolean catchesUp = offer.before().predates(acceptedRun) && accepted.contains(now);
            if (before != null && now != null && !before.equals(now) && !catchesUp) {
                changes.add(change(before, now));
            }
        }
        return changes;
    }

    /** A new offer has no currency of its own to change, so it counts if no released offer has its currency. */
    private static List<String> changesOfAdded(Overlap offers, List<KnownOffer> released) {
        Set<String> known = currenciesOf(released.stream()).collect(toSet());
        List<String> foreign = offers.added().stream()
                .map(Offer::currency)
                .filter(Objects::nonNull)
                .filter(currency -> !known.contains(currency))
                .toList();
        if (known.isEmpty() || foreign.isEmpty()) {
            return List.of();
        }
        String usual = commonest(currenciesOf(released.stream()));
        return foreign.stream().map(currency -> change(usual, currency)).toList();
    }

    private static Stream<String> currenciesOf(Stream<KnownOffer> offers) {
        return offers.map(KnownOffer::currency).filter(Objects::nonNull);
    }

    private static String change(String before, String now) {
        return "from " + before + " to " + now;
    }

    private static String commonest(Stream<String> values) {
        Map<String, Long> counts = values.collect(groupingBy(value -> value, TreeMap::new, counting()));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
