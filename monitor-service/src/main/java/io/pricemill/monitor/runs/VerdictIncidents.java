package io.pricemill.monitor.runs;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.alerts.ShopIncidents;
import io.pricemill.monitor.alerts.ShopTrouble;
import java.math.BigDecimal;
import java.util.List;
import org.springframework.stereotype.Component;

/** Keeps one incident open for a shop whose newest verdict is bad. A verdict of another kind is a new incident. */
@Component
class VerdictIncidents {
    private final ShopIncidents incidents;
    private final Alerts alerts;
    private final Pauses pauses;
    private final LiveSettings settings;
    private final HeldRuns holds;

    VerdictIncidents(ShopIncidents incidents, Alerts alerts, Pauses pauses, LiveSettings settings, HeldRuns holds) {
        this.incidents = incidents;
        this.alerts = alerts;
        this.pauses = pauses;
        this.settings = settings;
        this.holds = holds;
    }

    void sound(String shop) {
        ShopTrouble.OF_VERDICTS.forEach(trouble -> incidents.end(shop, trouble));
    }

    /** Closes the incident without a word, since the shop has not recovered. */
    void dealtWith(String shop) {
        ShopTrouble.OF_VERDICTS.forEach(trouble -> incidents.drop(shop, trouble));
    }

    /** The alert takes the place of the news that the hold is over. */
    void acceptedUnasked(String shop, Alert alert) {
        incidents.drop(shop, ShopTrouble.HELD);
        sound(shop);
        alerts.raise(alert);
    }

    /**
     * Makes a new incident of a held run that is not more of the same. The operator accepts on the strength of the last
     * message, and {@code accept} releases the newest run.
     */
    void heldAfter(Run before, RunHeld held) {
        if (before.outcome() != Outcome.HELD) {
            return;
        }
        int countBefore = requireNonNullElse(before.count(), 0);
        int count = held.report().count();
        boolean shrank = fallsShort(held.shop(), count, countBefore);
        boolean grew = fallsShort(held.shop(), countBefore, count);
        boolean disagrees = held.streak() != null && held.streak().runs() == 1;
        if (before.dismissed() || shrank || (disagrees && !grew) || breaksAnotherRule(before, held)) {
            incidents.drop(before.shop(), ShopTrouble.HELD);
        }
    }

    private boolean breaksAnotherRule(Run before, RunHeld held) {
        List<String> told = holds.numbered(before.number()).stream()
                .flatMap(hold -> hold.rules().stream())
                .map(HoldReason::rule)
                .toList();
        return held.reasons().stream().anyMatch(reason -> !told.contains(reason.rule()));
    }

    private boolean fallsShort(String shop, int count, int other) {
        return settings.current()
                .shop(shop)
                .map(found -> found.gate().minRatio().multiply(BigDecimal.valueOf(other)))
                .filter(needed -> BigDecimal.valueOf(count).compareTo(needed) < 0)
                .isPresent();
    }

    void bad(String shop, ShopTrouble trouble, Alert alert) {
        if (settings.current().shop(shop).isEmpty()) {
            return;
        }
        if (pauses.isPaused(shop)) {
            // It can have no incident, yet this run must not fail in silence.
            alerts.raise(alert);
            return;
        }
        ShopTrouble.OF_VERDICTS.stream()
                .filter(other -> other != trouble)
                .forEach(other -> incidents.supersede(shop, other));
        incidents.open(shop, trouble, alert);
    }
}
