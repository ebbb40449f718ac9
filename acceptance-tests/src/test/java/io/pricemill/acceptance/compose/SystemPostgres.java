package io.pricemill.acceptance.compose;

import io.pricemill.acceptance.support.Program;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** A server from the system's own PostgreSQL packages, set up from the variables that the official image reads. */
public final class SystemPostgres implements AutoCloseable {
    private static final Path VERSIONS = Path.of("/usr/lib/postgresql");

    private final Path folder;
    private final Path programs;
    private final int port;
    private final Launcher launcher;
    private final String data;
    private final DatabaseAddress database;
    private volatile Program server;

    SystemPostgres(Path folder, int port, Map<String, String> environment, Launcher launcher) throws Exception {
        Assumptions.assumeTrue(
                Files.isDirectory(VERSIONS) || System.getenv("CI") != null,
                "Skipped: Debian's postgresql package is not installed");
        this.folder = folder;
        this.port = port;
        this.launcher = launcher;
        this.data = folder.resolve("pg").toString();
        try (Stream<Path> versions = Files.list(VERSIONS)) {
            programs = versions.map(version -> version.resolve("bin"))
                    .filter(bin -> Files.exists(bin.resolve("initdb")))
                    .findFirst()
                    .orElseThrow();
        }
        String user = environment.get("POSTGRES_USER");
        String password = environment.get("POSTGRES_PASSWORD");
        Files.writeString(folder.resolve("password"), password);
        run("initdb", "-D", data, "-U", user, "--pwfile=password", "--auth=scram-sha-256", "--locale=C", "-E", "UTF8");
        start();
        String address = "jdbc:postgresql://127.0.0.1:" + port + "/";
        String name = environment.get("POSTGRES_DB");
        var template = new DatabaseAddress(address + "postgres", user, password);
        Stack.eventually(() -> TestTables.query(template, "create database " + name));
        database = new DatabaseAddress(address + name, user, password);
    }

    public DatabaseAddress address() {
        return database;
    }

    /** The newest server process. Its standard error is the log. */
    public Program program() {
        return server;
    }

    List<String> query(String sql) {
        return TestTables.query(database, sql);
    }

    void crash() throws Exception {
        server.killWithChildren();
    }

    /** Returns before the server answers. */
    public void start() throws IOException {
        List<String> command = command("postgres", "-D", data, "-p", "" + port, "-h", "127.0.0.1", "-k", "");
        server = new Program(folder, "postgres-", Map.of(), command);
    }

    /** Writes the whole database as SQL. */
    public void dump(Path file) throws Exception {
        String url = database.url().substring("jdbc:".length());
        List<String> command = command("pg_dump", "-U", database.user(), "-f", file.toString(), url);
        new Program(folder, Map.of("PGPASSWORD", database.password()), command).exitsWith(0);
    }

    private void run(String program, String... arguments) throws Exception {
        new Program(folder, Map.of(), command(program, arguments)).exitsWith(0);
    }

    private List<String> command(String program, String... arguments) {
        List<String> command = new ArrayList<>(launcher.notAsRoot());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        return command;
    }

    @Override
    public void close() throws Exception {
        if (server.handle().isAlive()) {
            run("pg_ctl", "stop", "-D", data, "-w", "-m", "fast");
        }
    }
}
