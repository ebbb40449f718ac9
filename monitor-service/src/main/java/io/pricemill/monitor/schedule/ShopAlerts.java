package io.pricemill.monitor.schedule;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.ShopTrouble;
import io.pricemill.monitor.runs.Run;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The words of the alerts about a shop that has waited too long. They hold no age, so they stay true as time passes. */
final class ShopAlerts {
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm VV", Locale.ROOT);

    private ShopAlerts() {}

    static Alert stale(Standing standing, Installation.Commands commands) {
        String shop = standing.shop().id();
        String since = standing.lastReleased()
                .map(at -> "No run has been released since " + written(at, standing))
                .orElse("No run has ever been released");
        String text = """
                %s, and crawling it again did not help.
                It is still tried at each scheduled time. Offers unseen for three days are never shown as the cheapest.
                Mend what its runs report, or stop crawling it with:""".formatted(since);
        return new Alert(ShopTrouble.STALE.titleFor(shop), text, commands.line("pause " + shop));
    }

    static Alert stuck(Standing standing, Run run) {
        String state;
        String advice;
        if (run.startedAt() == null) {
            state = "was requested at %s, and has not started".formatted(written(run.requestedAt(), standing));
            advice = "Check that a collector runs, and has no parked records.";
        } else if (run.crawledAt() == null) {
            state = "has been crawling since " + written(run.startedAt(), standing);
            advice =
                    "If it makes no progress, restart its collector. If the shop is just slow, raise alerts.stuck-after.";
        } else {
            state = "has waited for its verdict since " + written(run.crawledAt(), standing);
            advice = "Check that the validator runs, and read its log.";
        }
        String text = "Run %d %s.\nThe shop gets no other run until this one ends.\n%s"
                .formatted(run.number(), state, advice);
        return new Alert(ShopTrouble.STUCK.titleFor(run.shop()), text, null);
    }

    private static String written(Instant moment, Standing standing) {
        return MINUTE.format(moment.atZone(standing.settings().schedule().zone()));
    }
}
