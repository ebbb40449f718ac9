package io.pricemill.monitor.runs;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RevisionRequested;
import io.pricemill.model.events.Revision;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Asks the validator to retract or reread a run. What plainly cannot be done is refused here, and stores nothing. */
@Component
public class Revisions {
    private final EventLog log;
    private final Runs runs;
    private final RevisionBook book;

    public Revisions(EventLog log, Runs runs, RevisionBook book) {
        this.log = log;
        this.runs = runs;
        this.book = book;
    }

    /** The run, if this could be done to it. It asks for nothing. */
    public Run fitFor(Revision.Kind kind, long number) {
        Run run = runs.numbered(number)
                .orElseThrow(() ->
                        new OperatorException("There is no run %d. `export runs` lists the runs.".formatted(number)));
        obstacle(kind, run).ifPresent(why -> {
            throw new OperatorException("Run %d of %s %s".formatted(number, run.shop(), why));
        });
        return run;
    }

    /** Whether it is retracted, and the catalogue has followed. */
    public boolean isRetracted(Run run) {
        return run.outcome() == Outcome.RETRACTED && book.openFor(run.number()).isEmpty();
    }

    /** Asking again before the answer, as after Ctrl-C, gives the same request. */
    public Revision ask(Revision.Kind kind, long number) {
        return log.decide(() -> {
            Run run = fitFor(kind, number);
            return book.openFor(number).filter(open -> open.kind() == kind).orElseGet(() -> {
                var revision = new Revision(book.nextNumber(), run.shop(), number, kind);
                log.append(new RevisionRequested(revision));
                return revision;
            });
        });
    }

    public Optional<RevisionBook.Answer> answerTo(Revision revision) {
        return book.answerTo(revision);
    }

    private static Optional<String> obstacle(Revision.Kind kind, Run run) {
        if (run.isOpen()) {
            return Optional.of("is still under way. Wait for its verdict.");
        }
        if (kind != Revision.Kind.RETRACT) {
            // A run that the monitor gave up on is failed, but has no count.
            return run.wasJudged() && run.count() != null
                    ? Optional.empty()
                    : Optional.of("was interrupted, so its pages are incomplete and cannot be read again.");
        }
        if (run.wasReleased() || run.outcome() == Outcome.RETRACTED) {
            return Optional.empty();
        }
        return Optional.of("was never released (it is %s), so there is nothing to retract.".formatted(run.status()));
    }
}
