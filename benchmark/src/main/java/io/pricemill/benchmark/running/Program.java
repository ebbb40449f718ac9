package io.pricemill.benchmark.running;

import io.pricemill.benchmark.checking.WrongOutput;
import io.pricemill.benchmark.measuring.Cost;
import io.pricemill.benchmark.measuring.Meter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** A process with its output in a file. Closing it ends it. */
public final class Program implements AutoCloseable {
    static final Path ROOT = Path.of(System.getProperty("pricemill.root", "."));

    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final long POLL_MILLIS = 50;

    private final Path output;
    private final Instant began;
    private final Process process;

    /** Of the caller's {@code PRICEMILL_} variables only Java's options are passed on, which allows profiling. */
    Program(Path folder, String name, Map<String, String> environment, List<String> command) throws IOException {
        output = Files.createTempFile(folder, name + "-", ".txt");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().keySet().removeIf(key -> key.startsWith("PRICEMILL_") && !key.endsWith("_JAVA_OPTS"));
        builder.environment().putAll(environment);
        began = Instant.now();
        process = builder.start();
    }

    Instant began() {
        return began;
    }

    Cost measure(Path databaseFolder) throws InterruptedException {
        Cost cost = Meter.untilItEnds(process.toHandle(), began, databaseFolder);
        succeeds();
        return cost;
    }

    public void succeeds() throws InterruptedException {
        if (process.waitFor() != 0) {
            throw new WrongOutput("Exit status %s; see %s".formatted(process.exitValue(), output));
        }
    }

    public boolean hasSaid(String words) {
        try {
            return Files.readString(output).contains(words);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for something that this process should bring about. */
    public void await(String what, BooleanSupplier done) throws InterruptedException {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (!done.getAsBoolean()) {
            if (!process.isAlive() || Instant.now().isAfter(deadline)) {
                throw new WrongOutput("Waited in vain for %s; see %s".formatted(what, output));
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
