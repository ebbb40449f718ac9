package io.pricemill.standalone;

import io.pricemill.kit.runtime.Environment;
import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.Version;
import io.pricemill.kit.sql.Outages;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.standalone.commands.AcceptCommand;
import io.pricemill.standalone.commands.AddCommand;
import io.pricemill.standalone.commands.AlertsCommand;
import io.pricemill.standalone.commands.BackupCommand;
import io.pricemill.standalone.commands.CheckCommand;
import io.pricemill.standalone.commands.CompletionCommand;
import io.pricemill.standalone.commands.DemoCommand;
import io.pricemill.standalone.commands.ExplainCommand;
import io.pricemill.standalone.commands.ExportCommand;
import io.pricemill.standalone.commands.ImagesCommand;
import io.pricemill.standalone.commands.ImportCommand;
import io.pricemill.standalone.commands.InitCommand;
import io.pricemill.standalone.commands.Invocation;
import io.pricemill.standalone.commands.MatchCommand;
import io.pricemill.standalone.commands.MergeCommand;
import io.pricemill.standalone.commands.Options;
import io.pricemill.standalone.commands.ParkedCommand;
import io.pricemill.standalone.commands.ReadCommand;
import io.pricemill.standalone.commands.RebuildCommand;
import io.pricemill.standalone.commands.RematchCommand;
import io.pricemill.standalone.commands.RestoreCommand;
import io.pricemill.standalone.commands.ReviewCommand;
import io.pricemill.standalone.commands.RevisionCommand;
import io.pricemill.standalone.commands.RollbackCommand;
import io.pricemill.standalone.commands.RunCommand;
import io.pricemill.standalone.commands.ServeCommand;
import io.pricemill.standalone.commands.ShopCommand;
import io.pricemill.standalone.commands.SplitCommand;
import io.pricemill.standalone.commands.StatusCommand;
import io.pricemill.standalone.commands.WatchCommand;
import io.pricemill.standalone.commands.WatchdogCommand;
import io.pricemill.standalone.hosting.Logs;
import io.pricemill.standalone.hosting.StopSignal;
import io.pricemill.standalone.terminal.ResultStream;
import io.pricemill.standalone.terminal.Terminal;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.ScopeType;

/** The entry point: parses the command line, runs the command, and turns failures into a message and a status. */
@Command(
        name = "pricemill",
        description = "Crawls shops, compares their prices, and publishes a site.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = Pricemill.class,
        synopsisSubcommandLabel = "COMMAND")
public final class Pricemill implements CommandLine.IVersionProvider {

    @Mixin
    final Options options = new Options();

    public static void main(String[] args) {
        var pricemill = new Pricemill();
        var terminal = Terminal.standard();
        var stop = StopSignal.install();
        var invocation = new Invocation(pricemill.options, new Environment(System.getenv()), terminal, stop);
        int status;
        try {
            status = commandLine(pricemill, invocation).execute(args);
        } catch (Error e) { // picocli lets these through, and the servers' threads would keep the process alive.
            status = explain(e, invocation);
        }
        stop.exit(status);
    }

    private static CommandLine commandLine(Pricemill pricemill, Invocation invocation) {
        var root = new CommandLine(pricemill);
        return root.addSubcommand(new DemoCommand(invocation))
                .addSubcommand(new InitCommand(invocation))
                .addSubcommand(new CheckCommand(invocation))
                .addSubcommand(new AddCommand(invocation))
                .addSubcommand(new RunCommand(invocation))
                .addSubcommand(new StatusCommand(invocation))
                .addSubcommand(new ShopCommand.Crawl(invocation))
                .addSubcommand(new ShopCommand.Pause(invocation))
                .addSubcommand(new ShopCommand.Resume(invocation))
                .addSubcommand(new AcceptCommand(invocation))
                .addSubcommand(new ShopCommand.Dismiss(invocation))
                .addSubcommand(new RevisionCommand.Retract(invocation))
                .addSubcommand(new RevisionCommand.Reread(invocation))
                .addSubcommand(new AlertsCommand(invocation))
                .addSubcommand(new RollbackCommand(invocation))
                .addSubcommand(new ParkedCommand(invocation))
                .addSubcommand(new ServeCommand(invocation))
                .addSubcommand(new WatchdogCommand(invocation))
                .addSubcommand(new ExplainCommand(invocation))
                .addSubcommand(new ReviewCommand(invocation))
                .addSubcommand(new MergeCommand(invocation))
                .addSubcommand(new SplitCommand(invocation))
                .addSubcommand(new RematchCommand(invocation))
                .addSubcommand(new WatchCommand(invocation))
                .addSubcommand(new ImagesCommand(invocation))
                .addSubcommand(new RebuildCommand(invocation))
                .addSubcommand(new ExportCommand(invocation))
                .addSubcommand(new BackupCommand(invocation))
                .addSubcommand(new RestoreCommand(invocation))
                .addSubcommand(new ImportCommand(invocation))
                .addSubcommand(new ReadCommand(invocation))
                .addSubcommand(new MatchCommand(invocation))
                .addSubcommand(new CompletionCommand(invocation, root))
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setExecutionStrategy(parsed -> {
                    Logs.start(pricemill.options.verbose());
                    return new CommandLine.RunLast().execute(parsed);
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> explain(failure, invocation));
    }

    private static int explain(Throwable failure, Invocation invocation) {
        if (failure instanceof StopSignal.Stopped) {
            invocation.terminal().note("Stopped. The next start finishes whatever was interrupted.");
            return StopSignal.INTERRUPTED;
        }
        if (Failures.chain(failure).anyMatch(ResultStream.ReaderGone.class::isInstance)) {
            return ExitStatus.DONE;
        }
        LoggerFactory.getLogger(Pricemill.class).error("The command failed", failure);
        if (Failures.chain(failure).anyMatch(OutOfMemoryError.class::isInstance)) {
            invocation.terminal().note(outOfMemory());
            return ExitStatus.FAILED;
        }
        String words = Failures.describe(failure);
        if (Failures.chain(failure).noneMatch(OperatorException.class::isInstance)) {
            words = Outages.caused(failure)
                    ? "The database failed (" + words + "). Check PostgreSQL and its disk."
                    : words + "\nRun the command again with --verbose to see the details.";
        }
        invocation.terminal().note(words);
        return ExitStatus.of(failure);
    }

    private static String outOfMemory() {
        long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
        long gibibytesToTry = 2 * (mebibytes / 1024 + 1);
        return "Pricemill ran out of memory, with a heap of about " + mebibytes + " MiB."
                + " Allow it more, for example with PRICEMILL_JAVA_OPTS=-Xmx" + gibibytesToTry + "g.";
    }

    @Override
    public String[] getVersion() {
        return new String[] {"pricemill " + Version.current()};
    }
}
