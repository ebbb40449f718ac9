package io.pricemill.acceptance.faults.injecting;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Two small file systems in memory. They are in a mount namespace of their own, so they need no root and go with the test. */
final class SmallDisks implements Disks {
    private static final String MOUNT = """
            mount -t tmpfs -o size=400m,mode=700 pricemill pg
            mount -t tmpfs -o size=40m pricemill data
            echo mounted
            exec cat
            """;
    private static final byte[] BALLAST = new byte[1 << 16];
    private static final Duration BETWEEN_FILLINGS = Duration.ofMillis(20);

    private final Path folder;
    /** Keeps the namespace until its input closes. */
    private final Process keeper;

    private SmallDisks(Path folder, Process keeper) {
        this.folder = folder;
        this.keeper = keeper;
    }

    static Optional<Disks> mount(Path folder) throws Exception {
        Files.createDirectory(folder.resolve("pg"));
        Files.createDirectory(folder.resolve("data"));
        Process keeper = new ProcessBuilder("sh", "-c", "exec unshare -Urm sh -ec \"$0\"", MOUNT)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        if ("mounted".equals(keeper.inputReader().readLine())) {
            return Optional.of(new SmallDisks(folder, keeper));
        }
        keeper.waitFor();
        Files.delete(folder.resolve("data"));
        return Optional.empty();
    }

    @Override
    public List<String> namespace() {
        return List.of("nsenter", "-t", "" + keeper.pid(), "-U", "-m", "--preserve-credentials", "--wd");
    }

    @Override
    public void whileDatabaseIsFull(JdbcClient jdbc, Step step) throws Exception {
        whileFull("pg", step);
    }

    @Override
    public void whileSiteIsFull(Step step) throws Exception {
        whileFull("data", step);
    }

    /** Whatever is deleted meanwhile is filled again. */
    private void whileFull(String disk, Step step) throws Exception {
        Path file = Path.of("/proc/" + keeper.pid() + "/root" + folder, disk, "ballast");
        ScheduledExecutorService filler = Executors.newSingleThreadScheduledExecutor();
        try (OutputStream ballast = new FileOutputStream(file.toFile())) {
            // Its room is then freed on closing, and PostgreSQL meets no strange file.
            Files.delete(file);
            fill(ballast);
            Future<?> filling =
                    filler.scheduleWithFixedDelay(() -> fill(ballast), 0, BETWEEN_FILLINGS.toMillis(), MILLISECONDS);
            step.take();
            filling.cancel(false);
        } finally {
            filler.shutdownNow();
        }
    }

    private static void fill(OutputStream ballast) {
        assertThatIOException().isThrownBy(() -> {
            while (true) {
                ballast.write(BALLAST);
            }
        });
    }

    @Override
    public void remove() throws Exception {
        keeper.getOutputStream().close();
        keeper.waitFor();
    }

    @Override
    public String toString() {
        return "real ENOSPC on small file systems";
    }
}
