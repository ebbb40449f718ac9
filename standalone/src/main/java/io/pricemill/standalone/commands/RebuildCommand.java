package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.standalone.rebuilding.AllViews;
import io.pricemill.standalone.rebuilding.AllViews.Findings;
import io.pricemill.standalone.rebuilding.RebuildText;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code rebuild [--verify]}. It needs only the database, and no configuration. */
@Command(name = "rebuild", description = "Rebuild every view from the events.")
public final class RebuildCommand implements Callable<Integer> {
    private final Invocation invocation;
    private final Terminal terminal;

    @Option(names = "--verify", description = "Only compare, row by row, and exit 1 on a difference.")
    private boolean verify;

    public RebuildCommand(Invocation invocation) {
        this.invocation = invocation;
        this.terminal = invocation.terminal();
    }

    @Override
    public Integer call() throws IOException {
        return StoredData.use(invocation, data -> {
            terminal.note("Replaying the events");
            try (var views = new AllViews(data::open, invocation.stop()::check)) {
                return verify ? verify(views) : rebuild(views, data);
            }
        });
    }

    private int verify(AllViews views) {
        List<Findings> found = views.verify();
        terminal.result(RebuildText.of(found, false));
        if (found.stream().allMatch(Findings::areSound)) {
            return ExitStatus.DONE;
        }
        terminal.note(
                "Nothing was changed. To mend them: " + invocation.commands().line("rebuild"));
        return ExitStatus.FAILED;
    }

    private int rebuild(AllViews views, StoredData data) {
        List<Findings> found = views.rebuild(Clock.systemUTC());
        terminal.result(RebuildText.of(found, true));
        if (found.stream().anyMatch(RebuildText::concernSite)) {
            terminal.note(
                    data.isInUse()
                            ? "The running instance publishes the site again."
                            : "The site is published again at the next start.");
        }
        return ExitStatus.DONE;
    }
}
