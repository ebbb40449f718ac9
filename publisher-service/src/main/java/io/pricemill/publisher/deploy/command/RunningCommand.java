package io.pricemill.publisher.deploy.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * The process of the operator's command, noted in a file. It outlives a Pricemill that is killed, and would then put an
 * old build over a newer one.
 */
public final class RunningCommand {
    private static final long GRACE_SECONDS = 2;

    private final Path note;

    public RunningCommand(Path dataFolder) {
        this.note = dataFolder.resolve("deploy-command.pid");
    }

    void started(ProcessHandle shell) throws IOException {
        Files.createDirectories(note.resolveSibling("."));
        Files.writeString(note, identity(shell));
    }

    /** Stops the command that was last started, by this Pricemill or an earlier one, if it still runs. */
    public void stop() throws IOException, InterruptedException {
        if (!Files.exists(note)) {
            return;
        }
        String noted = Files.readString(note);
        List<ProcessHandle> shells = ProcessHandle.allProcesses()
                .filter(process -> identity(process).equals(noted))
                .toList();
        for (ProcessHandle shell : shells) {
            stopWithChildren(shell);
        }
        Files.delete(note);
    }

    /** They are asked first, so that git can drop its locks. */
    static void stopWithChildren(ProcessHandle shell) throws InterruptedException {
        List<ProcessHandle> children = shell.descendants().toList();
        try {
            shell.destroy();
            children.forEach(ProcessHandle::destroy);
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(GRACE_SECONDS);
            while (children.stream().anyMatch(ProcessHandle::isAlive) && System.nanoTime() - deadline < 0) {
                TimeUnit.MILLISECONDS.sleep(50);
            }
        } finally {
            shell.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** The number alone may have gone to another program since. */
    private static String identity(ProcessHandle process) {
        return process.pid() + " " + process.info().startInstant().orElse(Instant.EPOCH);
    }
}
