package io.pricemill.monitor.runs;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.alerts.ShopIncidents;
import io.pricemill.monitor.alerts.ShopTrouble;
import java.math.BigDecimal;
import org.springframework.stereotype.Component;

/** Keeps one incident open for a shop whose newest verdict is bad. A verdict of another kind is a new incident. */
@Component
class VerdictIncidents {
    private final ShopIncidents incidents;
    private final Alerts alerts;
    private final Pauses pauses;
    private final LiveSettings settings;

    VerdictIncidents(ShopIncidents incidents, Alerts alerts, Pauses pauses, LiveSettings settings) {
        this.incidents = incidents;
        this.alerts = alerts;
        this.pauses = pauses;
        this.settings = settings;
    }

    void sound(String shop) {
        ShopTrouble.OF_VERDICTS.forEach(trouble -> incidents.end(shop, trouble));
    }

    /**
     * Makes a new incident of a held run that is not more of the same. The operator accepts on the strength of the last
     * message, and {@code accept} releases the newest run.
     */
    void heldAfter(Run before, int count) {
        if (before.outcome() == Outcome.HELD && (before.dismissed() || fallsShortOf(before, count))) {
            incidents.drop(before.shop(), ShopTrouble.HELD);
        }
    }

    private boolean fallsShortOf(Run before, int count) {
        BigDecimal countBefore = BigDecimal.valueOf(requireNonNullElse(before.count(), 0));
        return settings.current()
                .shop(before.shop())
                .map(shop -> countBefore.multiply(shop.gate().minRatio()))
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
