package io.pricemill.monitor.runs;

import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.alerts.ShopIncidents;
import io.pricemill.monitor.alerts.ShopTrouble;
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
                .forEach(other -> incidents.drop(shop, other));
        incidents.open(shop, trouble, alert);
    }
}
