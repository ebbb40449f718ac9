package io.pricemill.monitor.runs;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.model.events.MonitorEvent.RunClosed;
import io.pricemill.model.events.Streak;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.ShopTrouble;
import org.jspecify.annotations.Nullable;

/** The words of the alerts about runs: the shop, the numbers, and what to do. */
final class RunAlerts {
    private RunAlerts() {}

    static Alert held(RunClosed run, @Nullable Streak streak, Installation.Commands commands) {
        String text = """
                Run %d: %s
                Nothing changed: the shop keeps its last good prices, and its next sound run recovers by itself.%s
                If its pages were misread, fix the recipe and use the command "reread %d".
                Look at the shop. If it really has changed, release this run with:""".formatted(run.run(), sentence(run), countdown(streak), run.run());
        return new Alert(ShopTrouble.HELD.titleFor(run.shop()), text, commands.line("accept " + run.shop()));
    }

    static Alert acceptedUnasked(RunClosed run, Installation.Commands commands) {
        String text = """
                Run %d was %s
                Its changes are released, and later runs are judged against it.
                Look at the shop. If the run is wrong, take it back with:""".formatted(run.run(), sentence(run));
        return new Alert(run.shop() + ": change accepted automatically", text, commands.line("retract " + run.run()));
    }

    static Alert partial(RunClosed run) {
        String text = """
                Run %d read %d listings%s, then stopped: %s
                Their prices were updated, and nothing was removed.
                If this repeats, check the shop, and its delay and max-requests in the configuration.""".formatted(run.run(), run.count(), lastReleased(run), sentence(run));
        return new Alert(ShopTrouble.PARTIAL.titleFor(run.shop()), text, null);
    }

    static Alert failed(RunClosed run) {
        String text = """
                Run %d released 0 listings%s: %s
                Nothing changed: the shop keeps its last good prices, and is tried again by itself.
                If this repeats, open the shop in a browser, and check its url and platform in the configuration.""".formatted(run.run(), lastReleased(run), sentence(run));
        return new Alert(ShopTrouble.FAILED.titleFor(run.shop()), text, null);
    }

    private static String countdown(@Nullable Streak streak) {
        if (streak == null || streak.needed() == 0) {
            return "";
        }
        return "\nThis is run %d of the %d in a row that gate.accept-after releases if they agree. Dismiss it to prevent that."
                .formatted(streak.runs(), streak.needed());
    }

    private static String lastReleased(RunClosed run) {
        return run.baseline() == null ? "" : " (last released: " + run.baseline() + ")";
    }

    private static String sentence(RunClosed run) {
        return Alert.sentence(requireNonNullElse(run.reason(), ""));
    }
}
