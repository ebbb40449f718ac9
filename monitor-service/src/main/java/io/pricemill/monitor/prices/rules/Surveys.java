package io.pricemill.monitor.prices.rules;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What each watch has met in one shop before this release, by its key. */
public record Surveys(Map<String, Survey> byWatch) {

    /** Whether some watch must see all of the shop's offers: it is new there, or can now compare more prices. */
    public boolean areDue(Watchlist watchlist, Targets targets) {
        return watchlist.entries().stream().anyMatch(entry -> isDue(entry, targets));
    }

    private boolean isDue(Watchlist.Entry entry, Targets targets) {
        Survey survey = byWatch.get(entry.key());
        return survey == null || !stillUncompared(entry, targets).containsAll(survey.uncompared());
    }

    /** Whether the watch has not yet held prices in this currency against its target. */
    boolean isFirstLook(Watchlist.Entry entry, String currency) {
        Survey survey = byWatch.get(entry.key());
        return survey == null || survey.uncompared().contains(currency);
    }

    /** The watch's survey after it has seen these offers, if that differs. */
    Optional<Survey> revised(Watchlist.Entry entry, List<Sighting> covered, Targets targets) {
        Survey before = byWatch.get(entry.key());
        Target target = entry.watch().target();
        Set<String> uncompared = new TreeSet<>(stillUncompared(entry, targets));
        covered.stream()
                .map(Surveys::currencyOf)
                .distinct()
                .filter(currency -> target != null && !targets.canCompare(target, currency))
                .forEach(uncompared::add);
        boolean matched = !covered.isEmpty() || (before != null && before.matched());
        return Optional.of(new Survey(entry.key(), matched, List.copyOf(uncompared)))
                .filter(after -> !after.equals(before));
    }

    /** The surveys of these watches, with their prices in these currencies to be held against the target anew. */
    List<Survey> reopened(Map<String, Set<String>> currenciesByWatch) {
        List<Survey> reopened = new ArrayList<>();
        currenciesByWatch.forEach((watch, currencies) -> {
            Survey before = byWatch.get(watch);
            if (before != null) {
                Set<String> uncompared = new TreeSet<>(before.uncompared());
                uncompared.addAll(currencies);
                reopened.add(new Survey(watch, true, List.copyOf(uncompared)));
            }
        });
        return reopened;
    }

    static String currencyOf(Sighting sighting) {
        return requireNonNullElse(sighting.history().latest().currency(), Survey.NO_CURRENCY);
    }

    private List<String> stillUncompared(Watchlist.Entry entry, Targets targets) {
        Survey survey = byWatch.get(entry.key());
        Target target = entry.watch().target();
        if (survey == null || target == null) {
            return List.of();
        }
        return survey.uncompared().stream()
                .filter(currency -> !targets.canCompare(target, currency))
                .toList();
    }
}
