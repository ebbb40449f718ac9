package io.pricemill.monitor.runs;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.HoldExplained;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RunAdvanced;
import io.pricemill.model.events.MonitorEvent.RunClosed;
import io.pricemill.model.events.MonitorEvent.Stage;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.RunFailed;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.monitor.alerts.Alerts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Records what the other services report of each run, alerts on it, and asks again for one that was interrupted. */
@Component
public class RunTracker {
    /** A crawl that kills its collector must not be repeated for ever. */
    static final int MOST_INTERRUPTIONS = 5;

    private final EventLog log;
    private final Runs runs;
    private final Requests requests;
    private final Alerts alerts;
    private final Installation installation;

    RunTracker(EventLog log, Runs runs, Requests requests, Alerts alerts, Installation installation) {
        this.log = log;
        this.runs = runs;
        this.requests = requests;
        this.alerts = alerts;
        this.installation = installation;
    }

    public void advanced(AboutRun run, Stage stage, Instant at) {
        log.append(new RunAdvanced(run.shop(), run.run(), stage, at));
    }

    public void released(RunReleased release) {
        RunReport report = release.report();
        List<String> reasons = release.accepted() ? List.of("accepted by the operator") : List.of();
        RunClosed closed =
                close(release, report.cutOff() == null ? Outcome.RELEASED : Outcome.PARTIAL, reasons, report);
        if (closed.outcome() == Outcome.PARTIAL && !release.accepted()) {
            alerts.raise(RunAlerts.partial(closed));
        }
    }

    public void held(RunHeld held) {
        log.append(new HoldExplained(held.shop(), held.run(), held.reasons(), held.report(), held.differences()));
        RunClosed closed = close(
                held,
                Outcome.HELD,
                held.reasons().stream().map(HoldReason::text).toList(),
                held.report());
        alerts.raise(RunAlerts.held(closed, installation.commands()));
    }

    public void failed(RunFailed failed) {
        alerts.raise(RunAlerts.failed(close(failed, Outcome.FAILED, List.of(failed.reason()), failed.report())));
    }

    /** Replaces a run that will never reach a verdict. One that has reached it after all is left alone. */
    public void interrupted(long number, String reason) {
        log.transact(() -> runs.numbered(number).filter(Run::isOpen).ifPresent(run -> replace(run, reason)));
    }

    private void replace(Run run, String reason) {
        Instant now = installation.clock().instant();
        long interruptions = 1
                + runs.latest(run.shop(), MOST_INTERRUPTIONS).stream()
                        .filter(earlier -> earlier.outcome() == Outcome.INTERRUPTED)
                        .count();
        if (interruptions >= MOST_INTERRUPTIONS) {
            String why = "interrupted %d times in a row: %s".formatted(interruptions, reason);
            var closed = new RunClosed(run.shop(), run.number(), Outcome.FAILED, now, null, null, why);
            log.append(closed);
            alerts.raise(RunAlerts.failed(closed));
            return;
        }
        log.append(new RunClosed(run.shop(), run.number(), Outcome.INTERRUPTED, now, null, null, reason));
        if (installation.settings().shop(run.shop()).isPresent()) {
            requests.crawl(run.shop(), Cause.RETRY, newest -> true);
        }
    }

    private RunClosed close(AboutRun run, Outcome outcome, List<String> reasons, RunReport report) {
        List<String> all = new ArrayList<>(reasons);
        if (report.cutOff() != null && !reasons.contains(report.cutOff())) {
            all.add("cut off: " + report.cutOff());
        }
        all.addAll(report.notes());
        String reason = all.isEmpty() ? null : String.join("; ", all);
        var closed = new RunClosed(
                run.shop(), run.run(), outcome, report.finishedAt(), report.count(), report.baseline(), reason);
        log.append(closed);
        return closed;
    }
}
