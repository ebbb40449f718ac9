package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.standalone.backup.BackupFile;
import io.pricemill.standalone.backup.Manifest;
import io.pricemill.standalone.backup.Restore;
import io.pricemill.standalone.hosting.DataFolder;
import io.pricemill.standalone.hosting.Servers;
import io.pricemill.standalone.hosting.StopSignal;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code restore FILE}. It needs no configuration, and starts no service, so it crawls, deploys and alerts nothing. */
@Command(name = "restore", description = "Load a backup into an empty installation.")
public final class RestoreCommand implements Callable<Integer> {
    private final Invocation invocation;
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A file that backup wrote.")
    private Path file = Path.of("");

    public RestoreCommand(Invocation invocation) {
        this.invocation = invocation;
        this.terminal = invocation.terminal();
    }

    @Override
    public Integer call() throws IOException {
        terminal.note("Checking " + file);
        try (BackupFile backup = BackupFile.open(file, invocation.stop()::check)) {
            load(backup);
            Manifest manifest = backup.manifest();
            terminal.result("Restored %d rows, as they were at %s".formatted(manifest.rows(), manifest.takenAt()));
            terminal.note("The site is built again when Pricemill next starts.");
            return ExitStatus.DONE;
        } catch (StopSignal.Stopped asked) {
            terminal.note("Stopped. Run restore again to finish.");
            return StopSignal.INTERRUPTED;
        }
    }

    private void load(BackupFile backup) throws IOException {
        try (DataFolder folder = invocation.dataFolder(invocation.options().data());
                Servers servers = new Servers(folder, invocation.environment())) {
            servers.takeDatabase();
            terminal.note("Restoring");
            new Restore(servers.database(), terminal::note, invocation.stop()::check).from(backup);
            servers.discardOwnBroker();
        }
    }
}
