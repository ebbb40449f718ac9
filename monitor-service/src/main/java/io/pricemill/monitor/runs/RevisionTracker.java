package io.pricemill.monitor.runs;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.MatcherEvent.CatalogueRevised;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RevisionAnswered;
import io.pricemill.model.events.MonitorEvent.RevisionApplied;
import io.pricemill.model.events.MonitorEvent.RunClosed;
import io.pricemill.model.events.MonitorEvent.Stage;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.RevisionDecided;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import java.time.Clock;
import java.util.List;
import org.springframework.stereotype.Component;

/** Records what the validator and the matcher make of each request to retract or reread a run. */
@Component
public class RevisionTracker {
    private final EventLog log;
    private final Runs runs;
    private final RevisionBook book;
    private final RunTracker tracker;
    private final VerdictIncidents incidents;
    private final Clock clock;

    RevisionTracker(
            EventLog log, Runs runs, RevisionBook book, RunTracker tracker, VerdictIncidents incidents, Clock clock) {
        this.log = log;
        this.runs = runs;
        this.book = book;
        this.tracker = tracker;
        this.incidents = incidents;
        this.clock = clock;
    }

    public void revised(RunRevised revised) {
        RunReport report = revised.report();
        if (report == null) {
            retracted(runs.numbered(revised.run()).orElseThrow());
            return;
        }
        List<String> reasons = RunTracker.reasonsOfRelease(true, revised.acceptance() != null);
        tracker.close(revised, report.cutOff() == null ? Outcome.RELEASED : Outcome.PARTIAL, reasons, report);
    }

    private void retracted(Run run) {
        log.append(new RunClosed(
                run.shop(),
                run.number(),
                Outcome.RETRACTED,
                requireNonNull(run.finishedAt()),
                run.count(),
                run.baseline(),
                "retracted by the operator"));
        if (runs.newestJudged(run.shop()).orElseThrow().number() == run.number()) {
            incidents.dealtWith(run.shop());
        }
    }

    public void decided(RevisionDecided decision) {
        log.append(new RevisionAnswered(decision.revision(), decision.result(), decision.text()));
    }

    public void applied(CatalogueRevised change) {
        tracker.advanced(change, Stage.APPLIED, clock.instant());
        log.append(new RevisionApplied(book.numbered(change.revision())));
    }
}
