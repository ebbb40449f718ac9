package io.pricemill.monitor.runs;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.Acceptance;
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
import io.pricemill.monitor.alerts.ShopTrouble;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Records what the other services report of each run, alerts on it, and asks again for one that was interrupted. */
@Component
public class RunTracker {
    private final EventLog log;
    private final Runs runs;
    private final Requests requests;
    private final VerdictIncidents incidents;
    private final Pauses pauses;
    private final RevisionBook revisions;
    private final Installation installation;
    private final RemovedShops removed;

    RunTracker(
            EventLog log,
            Runs runs,
            Requests requests,
            VerdictIncidents incidents,
            Pauses pauses,
            RevisionBook revisions,
            LiveSettings settings,
            Installation installation) {
        this.log = log;
        this.runs = runs;
        this.requests = requests;
        this.incidents = incidents;
        this.pauses = pauses;
        this.revisions = revisions;
        this.installation = installation;
        this.removed = new RemovedShops(log, settings, installation.clock());
    }

    public void advanced(AboutRun run, Stage stage, Instant at) {
        log.append(new RunAdvanced(run.shop(), run.run(), stage, at));
    }

    public void released(RunReleased release) {
        RunReport report = release.report();
        Acceptance acceptance = release.acceptance();
        if (acceptance != null && acceptance.agreeingRuns() != null) {
            acceptedUnasked(release, acceptance.agreeingRuns(), acceptance.waived());
            return;
        }
        List<String> reasons = reasonsOfRelease(revisions.isBeingReread(release.run()), release.accepted());
        RunClosed closed =
                close(release, report.cutOff() == null ? Outcome.RELEASED : Outcome.PARTIAL, reasons, report);
        if (closed.outcome() == Outcome.PARTIAL && !release.accepted()) {
            incidents.bad(closed.shop(), ShopTrouble.PARTIAL, RunAlerts.partial(closed));
        } else {
            incidents.sound(closed.shop());
        }
    }

    public void held(RunHeld held) {
        runs.newestJudged(held.shop()).ifPresent(before -> incidents.heldAfter(before, held));
        log.append(new HoldExplained(held.shop(), held.run(), held.reasons(), held.report(), held.differences()));
        RunClosed closed = close(
                held,
                Outcome.HELD,
                held.reasons().stream().map(HoldReason::text).toList(),
                held.report());
        incidents.bad(closed.shop(), ShopTrouble.HELD, RunAlerts.held(closed, held.streak(), installation.commands()));
    }

    public void failed(RunFailed failed) {
        if (removed.closeIfRemoved(failed.shop(), failed.run())) {
            return;
        }
        RunClosed closed = close(failed, Outcome.FAILED, List.of(failed.reason()), failed.report());
        incidents.bad(closed.shop(), ShopTrouble.FAILED, RunAlerts.failed(closed));
    }

    /** Replaces a run that will never reach a verdict. One that has reached it after all is left alone. */
    public void interrupted(long number, String reason) {
        log.transact(() -> runs.numbered(number).filter(Run::isOpen).ifPresent(run -> replace(run, reason)));
    }

    private void acceptedUnasked(RunReleased release, int agreeingRuns, List<HoldReason> waived) {
        List<String> reasons = new ArrayList<>();
        reasons.add("accepted by gate.accept-after, as agreeing run %d in a row".formatted(agreeingRuns));
        waived.forEach(reason -> reasons.add(reason.text()));
        RunClosed closed = close(release, Outcome.RELEASED, reasons, release.report());
        incidents.acceptedUnasked(closed.shop(), RunAlerts.acceptedUnasked(closed, installation.commands()));
    }

    private void replace(Run run, String reason) {
        if (removed.closeIfRemoved(run.shop(), run.number())) {
            return;
        }
        Instant now = installation.clock().instant();
        List<Run> latest = runs.latest(run.shop(), Interruptions.MOST);
        var interruptions = new Interruptions(
                1 + Interruptions.endingWith(latest.subList(1, latest.size())).count());
        if (interruptions.count() >= Interruptions.MOST) {
            String why = "interrupted %d times in a row: %s".formatted(interruptions.count(), reason);
            var closed = new RunClosed(run.shop(), run.number(), Outcome.FAILED, now, null, null, why);
            log.append(closed);
            incidents.bad(run.shop(), ShopTrouble.FAILED, RunAlerts.failed(closed));
            return;
        }
        log.append(new RunClosed(run.shop(), run.number(), Outcome.INTERRUPTED, now, null, null, reason));
        boolean wanted = run.cause() == Cause.OPERATOR || !pauses.isPaused(run.shop());
        // A retry that has to wait is the scheduler's.
        if (wanted && interruptions.waitBeforeRetry().isZero()) {
            requests.crawl(run.shop(), Cause.RETRY, newest -> true);
        }
    }

    static List<String> reasonsOfRelease(boolean readAgain, boolean accepted) {
        List<String> reasons = new ArrayList<>();
        if (readAgain) {
            reasons.add("read again");
        }
        if (accepted) {
            reasons.add("accepted by the operator");
        }
        return reasons;
    }

    RunClosed close(AboutRun run, Outcome outcome, List<String> reasons, RunReport report) {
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
