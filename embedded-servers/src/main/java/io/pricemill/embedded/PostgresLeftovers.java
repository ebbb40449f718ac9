package io.pricemill.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.pricemill.model.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Clears away what a killed JVM leaves behind. A process counts as ours only if its executable lies in our folder:
 * the number in a stale pid file may be anyone's by now.
 */
final class PostgresLeftovers {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresLeftovers.class);
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final Duration PAUSE = Duration.ofMillis(20);

    private PostgresLeftovers() {}

    static void clear(ServerFolder folder, PostgresPrograms programs, Path data) throws IOException {
        Path pidFile = data.resolve("postmaster.pid");
        if (namesOneOf(pidFile, processesOf(folder))) {
            LOG.info("Stopping the PostgreSQL server left running in {}", folder.root());
            if (!programs.stop(data)) {
                LOG.warn("PostgreSQL did not stop cleanly, and will recover from its write-ahead log");
            }
        }
        killAll(folder);
        Files.deleteIfExists(pidFile);
    }

    static List<ProcessHandle> processesOf(ServerFolder folder) {
        return ProcessHandle.allProcesses()
                .filter(process ->
                        PostgresArchive.holds(folder, process.info().command().orElse("")))
                .toList();
    }

    private static boolean namesOneOf(Path pidFile, List<ProcessHandle> processes) throws IOException {
        if (!Files.exists(pidFile)) {
            return false;
        }
        String pid = Files.readString(pidFile, ISO_8859_1).lines().findFirst().orElse("");
        return processes.stream().anyMatch(process -> pid.equals(Long.toString(process.pid())));
    }

    private static void killAll(ServerFolder folder) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        for (var running = processesOf(folder); !running.isEmpty(); running = processesOf(folder)) {
            if (System.nanoTime() - deadline > 0) {
                String message = "PostgreSQL process %s, left from an earlier run in %s, does not end. "
                        + "End it, or restart the machine, and start again.";
                throw new OperatorException(message.formatted(running.get(0).pid(), folder.root()));
            }
            running.forEach(ProcessHandle::destroyForcibly);
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
