package io.pricemill.acceptance.faults.injecting;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import io.pricemill.model.Service;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * For a machine that allows no user namespace. A trigger refuses each new event with PostgreSQL's error for a full disk,
 * and the site's folder is out of reach. Neither leaves a file half written, as a real one can.
 */
final class StandInDisks implements Disks {
    private static final String REFUSAL = """
            create or replace function public.refuse() returns trigger language plpgsql as
            $$ begin %s; end $$
            """;

    private final Path data;
    private final Path room;

    StandInDisks(Path folder) throws IOException {
        data = folder.resolve("data");
        room = Files.createDirectory(folder.resolve("room"));
        leadTo(room);
    }

    @Override
    public List<String> namespace() {
        return List.of();
    }

    @Override
    public void whileDatabaseIsFull(JdbcClient jdbc, Step step) throws Exception {
        execute(jdbc, REFUSAL.formatted("raise disk_full using message = '" + NO_SPACE + "'"));
        for (Service service : Service.values()) {
            execute(
                    jdbc,
                    "create or replace trigger refuse before insert on %s.events execute function public.refuse()"
                            .formatted(service.code()));
        }
        step.take();
        execute(jdbc, REFUSAL.formatted("return null"));
    }

    private static void execute(JdbcClient jdbc, String sql) {
        Waits.forValue(() -> jdbc.sql(sql).update());
    }

    @Override
    public void whileSiteIsFull(Step step) throws Exception {
        leadTo(Path.of("/dev/full"));
        step.take();
        leadTo(room);
    }

    private void leadTo(Path target) throws IOException {
        Files.move(Files.createSymbolicLink(data.resolveSibling("link"), target), data, ATOMIC_MOVE);
    }

    @Override
    public void remove() throws IOException {
        Files.delete(data);
    }

    @Override
    public String toString() {
        return "stand-ins: a trigger that refuses events, and a site folder out of reach";
    }
}
