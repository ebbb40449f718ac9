package io.pricemill.acceptance.compose;

import io.pricemill.acceptance.support.Program;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestTables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** A server from the system's own PostgreSQL packages, set up from the variables that the official image reads. */
final class SystemPostgres implements AutoCloseable {
    private static final Path VERSIONS = Path.of("/usr/lib/postgresql");

    private final Path folder;
    private final Path programs;
    private final int port;
    private final DatabaseAddress database;

    SystemPostgres(Path folder, int port, Map<String, String> environment) throws Exception {
        Assumptions.assumeTrue(
                Files.isDirectory(VERSIONS) || System.getenv("CI") != null,
                "Skipped: Debian's postgresql package is not installed");
        this.folder = folder;
        this.port = port;
        try (Stream<Path> versions = Files.list(VERSIONS)) {
            programs = versions.map(version -> version.resolve("bin"))
                    .filter(bin -> Files.exists(bin.resolve("initdb")))
                    .findFirst()
                    .orElseThrow();
        }
        String user = environment.get("POSTGRES_USER");
        String password = environment.get("POSTGRES_PASSWORD");
        Files.writeString(folder.resolve("password"), password);
        run("initdb", "-D", "pg", "-U", user, "--pwfile=password", "--auth=scram-sha-256", "--locale=C", "-E", "UTF8");
        start();
        String server = "jdbc:postgresql://127.0.0.1:" + port + "/";
        String name = environment.get("POSTGRES_DB");
        TestTables.query(new DatabaseAddress(server + "postgres", user, password), "create database " + name);
        database = new DatabaseAddress(server + name, user, password);
    }

    List<String> query(String sql) {
        return TestTables.query(database, sql);
    }

    void crash() throws Exception {
        run("pg_ctl", "stop", "-D", "pg", "-w", "-m", "immediate");
    }

    void start() throws Exception {
        run("pg_ctl", "start", "-D", "pg", "-l", "pg.log", "-w", "-o", "-p " + port + " -h 127.0.0.1 -k ''");
    }

    private void run(String program, String... arguments) throws Exception {
        // PostgreSQL refuses to run as root, which in a user namespace it is not.
        List<String> command =
                new ArrayList<>(System.getProperty("user.name").equals("root") ? List.of("unshare", "-U") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        new Program(folder, Map.of(), command).exitsWith(0);
    }

    @Override
    public void close() throws Exception {
        run("pg_ctl", "stop", "-D", "pg", "-w", "-m", "fast");
    }
}
