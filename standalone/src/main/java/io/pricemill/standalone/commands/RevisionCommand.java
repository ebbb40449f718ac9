package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.PlainText;
import io.pricemill.model.Service;
import io.pricemill.model.events.Revision;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.runs.RevisionBook;
import io.pricemill.monitor.runs.Revisions;
import io.pricemill.monitor.runs.Run;
import io.pricemill.standalone.supervising.Supervisor;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.time.Clock;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code retract RUN} and {@code reread RUN}. */
public abstract class RevisionCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(paramLabel = "RUN", description = "The run's number, as in `export runs`, `status` and the console.")
    private String run = "";

    RevisionCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    abstract Revision.Kind kind();

    /** {@code retract RUN}. */
    @Command(
            name = "retract",
            description = "Undo a released run: take its prices out of the offers, history and site.")
    public static final class Retract extends RevisionCommand {
        public Retract(Invocation invocation) {
            super(invocation);
        }

        @Override
        Revision.Kind kind() {
            return Revision.Kind.RETRACT;
        }
    }

    /** {@code reread RUN}. */
    @Command(name = "reread", description = "Read a run's pages again with today's recipe, without asking the shop.")
    public static final class Reread extends RevisionCommand {
        @Option(names = "--accept", description = "Release the new reading even if the gate would hold it.")
        private boolean accept;

        public Reread(Invocation invocation) {
            super(invocation);
        }

        @Override
        Revision.Kind kind() {
            return accept ? Revision.Kind.REREAD_AND_ACCEPT : Revision.Kind.REREAD;
        }
    }

    @Override
    public Integer call() throws IOException {
        long number = number();
        Settings settings = invocation.settings();
        return StoredData.use(invocation, data -> {
            try (var monitorSchema = data.open(Service.MONITOR)) {
                Revisions revisions = Desk.revisionsOn(monitorSchema, Clock.systemUTC());
                Run found = revisions.fitFor(kind(), number);
                if (kind() != Revision.Kind.RETRACT) {
                    invocation.requireShop(settings, found.shop());
                } else if (revisions.isRetracted(found)) {
                    invocation.terminal().result("%s: run %d is already retracted.".formatted(found.shop(), number));
                    return ExitStatus.DONE;
                }
                return data.supervise(
                        settings, supervisor -> carryOut(revisions.ask(kind(), number), revisions, supervisor));
            }
        });
    }

    private long number() {
        try {
            return Long.parseLong(run);
        } catch (NumberFormatException e) {
            throw new UsageException("""
                    "%s" is not the number of a run. `export runs` lists them.
                    A system job, such as a publication, has no number and releases no prices; `rollback` restores the site.""".formatted(PlainText.oneLine(run, 80)));
        }
    }

    private int carryOut(Revision revision, Revisions revisions, Supervisor supervisor) {
        Terminal terminal = invocation.terminal();
        RevisionBook.Answer answer = supervisor.await(revision, revisions);
        String words = revision.shop() + ": " + answer.text();
        boolean done = switch (answer.result()) {
            case RELEASED, REVISED -> {
                terminal.result(words);
                yield supervisor.publish();
            }
            case HELD -> {
                terminal.result(words);
                terminal.note("If the new reading is right, release it with:\n  "
                        + invocation.commands().line("reread " + revision.run() + " --accept"));
                yield false;
            }
            case REFUSED -> {
                terminal.note(words);
                yield false;
            }
        };
        supervisor.deliverAlerts();
        return done ? ExitStatus.DONE : ExitStatus.FAILED;
    }
}
