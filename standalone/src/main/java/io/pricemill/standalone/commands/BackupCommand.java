package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.standalone.backup.Backup;
import io.pricemill.standalone.backup.Manifest;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code backup FILE}. It needs only the database, and no configuration. */
@Command(name = "backup", description = "Write one consistent snapshot of all stored data to a file.")
public final class BackupCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(paramLabel = "FILE", description = "A new file, or an earlier backup of this installation.")
    private Path file = Path.of("");

    public BackupCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        Terminal terminal = invocation.terminal();
        return StoredData.use(invocation, data -> {
            Manifest manifest = new Backup(data.database(), terminal::note, invocation.stop()::check).to(file);
            terminal.result("Backed up %d rows of %d tables, as they were at %s, to %s (%d bytes)"
                    .formatted(manifest.rows(), manifest.parts().size(), manifest.takenAt(), file, Files.size(file)));
            return ExitStatus.DONE;
        });
    }
}
