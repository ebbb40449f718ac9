package io.pricemill.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.OperatorException;
import io.zonky.test.db.postgres.util.LinuxUtils;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Runs initdb and pg_ctl. Zonky's own launcher is made for throwaway databases: it cannot redo a broken unpacking,
 * gives a shutdown five seconds, and answers a failed start with a timeout in place of the reason.
 */
final class PostgresPrograms {
    static final String USER = "pricemill";

    private static final HostSystem SYSTEM = HostSystem.current();
    private static final String PATIENCE_SECONDS = "600";
    private static final int LOG_LINES_SHOWN = 6;
    private static final List<String> SERVER_SETTINGS = List.of(
            "listen_addresses=" + Loopback.HOST,
            "unix_socket_directories=",
            "fsync=on",
            "synchronous_commit=on",
            "max_connections=60",
            "shared_buffers=64MB",
            "work_mem=16MB",
            // The tables are in memory or on a solid-state disk.
            "random_page_cost=1.1",
            "min_wal_size=32MB",
            "max_wal_size=256MB",
            "jit=off",
            "log_checkpoints=off");

    private final ServerFolder folder;
    private final Path home;
    private final boolean asRoot;

    private PostgresPrograms(ServerFolder folder, Path home, boolean asRoot) {
        this.folder = folder;
        this.home = home;
        this.asRoot = asRoot;
    }

    static PostgresPrograms in(ServerFolder folder) throws IOException {
        boolean asRoot = folder.belongsToRoot();
        if (asRoot && !LinuxUtils.isUnshareAvailable()) {
            throw new OperatorException("PostgreSQL does not run as root, and this system offers no user namespace "
                    + "(unshare -U) to run it in. Run Pricemill as an ordinary user, "
                    + "or set PRICEMILL_DATABASE_URL to a server of your own.");
        }
        return new PostgresPrograms(folder, PostgresArchive.unpackInto(folder, SYSTEM), asRoot);
    }

    Path home() {
        return home;
    }

    void create(Path data) throws IOException {
        List<String> arguments = List.of(
                "--username=" + USER,
                "--pwfile=" + folder.passwordFile(),
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                // The built-in provider sorts and folds case alike on every system and after every upgrade.
                "--locale-provider=builtin",
                "--builtin-locale=C.UTF-8",
                "--locale=C");
        if (!run("initdb", data, arguments)) {
            throw failure("create its database", lastLines(commandLog()));
        }
    }

    /** pg_ctl gives the server a session of its own, out of reach of the terminal's Ctrl-C. */
    void start(Path data, int port) throws IOException {
        Path log = folder.resolve("server.log");
        if (Files.exists(log)) {
            Files.move(log, folder.resolve("server.previous.log"), StandardCopyOption.REPLACE_EXISTING);
        }
        List<String> settings = new ArrayList<>(SERVER_SETTINGS);
        settings.addAll(SYSTEM.postgresSettings());
        String options = "-p " + port + " -c " + String.join(" -c ", settings);
        if (!run("pg_ctl", data, List.of("start", "-w", "-t", PATIENCE_SECONDS, "-l", log.toString(), "-o", options))) {
            throw failure("start", lastLines(Files.exists(log) ? log : commandLog()));
        }
    }

    /** Ends open sessions, writes a checkpoint and waits. Returns whether the server stopped that way. */
    boolean stop(Path data) throws IOException {
        return run("pg_ctl", data, List.of("stop", "-w", "-t", PATIENCE_SECONDS, "-m", "fast"));
    }

    private boolean run(String program, Path data, List<String> arguments) throws IOException {
        List<String> command = new ArrayList<>(asRoot ? List.of("unshare", "-U") : List.of());
        command.add(home.resolve("bin").resolve(SYSTEM.executable(program)).toString());
        command.add("--pgdata=" + data);
        command.addAll(arguments);

        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.root().toFile())
                .redirectErrorStream(true)
                .redirectOutput(commandLog().toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.startsWith("PG"));
        environment.put("LC_ALL", "C");
        environment.put("TZ", "UTC");
        // Deaf to interrupts: walking away halfway would leave a server that nobody owns.
        return builder.start().onExit().join().exitValue() == 0;
    }

    private Path commandLog() {
        return folder.resolve("command.log");
    }

    private OperatorException failure(String action, String output) {
        String rootCure = asRoot ? "As root it cannot enter other users' folders: try an ordinary user. " : "";
        String message = """
                PostgreSQL could not %s in %s. It said:
                %s
                Nothing stored was deleted. Check that the disk has room and allows programs to run, and start again. \
                %sIf its programs are damaged, delete %s, which is unpacked anew. \
                To use a server of your own, set PRICEMILL_DATABASE_URL.""";
        return new OperatorException(message.formatted(action, folder.root(), output, rootCure, home));
    }

    private static String lastLines(Path log) throws IOException {
        List<String> lines = new String(Files.readAllBytes(log), UTF_8)
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        return lines.stream()
                .skip(Math.max(0, lines.size() - LOG_LINES_SHOWN))
                .map(line -> "  " + line)
                .collect(Collectors.joining("\n"));
    }
}
