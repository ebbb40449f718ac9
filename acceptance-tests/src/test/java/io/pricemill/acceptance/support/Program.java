package io.pricemill.acceptance.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** A process that a test started, with its output in files. Closing it ends it. */
public final class Program implements AutoCloseable {
    public static final Duration PATIENCE = Duration.ofMinutes(3);
    public static final Path ROOT = Path.of(System.getProperty("pricemill.root"));
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    public static final List<String> JAVA_WITH_OPTIONS =
            List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms64m");

    private final Process process;
    private final Path out;
    private final Path err;

    public Program(Path folder, Map<String, String> environment, List<String> command) throws IOException {
        this(folder, "", environment, command);
    }

    /** The names of its two files start with {@code label}. */
    public Program(Path folder, String label, Map<String, String> environment, List<String> command)
            throws IOException {
        out = Files.createTempFile(folder, label + "out", ".txt");
        err = Files.createTempFile(folder, label + "err", ".txt");
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("PRICEMILL_"));
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Runs a main class from the tests' class path. */
    public static Program java(Path folder, String... classAndArguments) throws IOException {
        return labelledJava(folder, "", classAndArguments);
    }

    public static Program labelledJava(Path folder, String label, String... classAndArguments) throws IOException {
        return new Program(folder, label, Map.of(), javaCommand(classAndArguments));
    }

    private static List<String> javaCommand(String... classAndArguments) throws IOException {
        List<String> command = new ArrayList<>(JAVA_WITH_OPTIONS);
        command.addAll(SharedClasses.options());
        command.addAll(List.of("-cp", SharedClasses.classPathWithTheTests()));
        command.addAll(List.of(classAndArguments));
        return command;
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    public static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    public String out() throws IOException {
        return new String(Files.readAllBytes(out), UTF_8);
    }

    public String err() throws IOException {
        return new String(Files.readAllBytes(err), UTF_8);
    }

    /** Waits for the end, and checks the status and that no stack trace was shown. */
    public Program exitsWith(int status) throws Exception {
        try {
            assertThat(process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS))
                    .as("ended; %s", err())
                    .isTrue();
        } finally {
            close();
        }
        assertThat(process.exitValue()).as("exit status; %s%s", err(), out()).isEqualTo(status);
        assertThat(err()).doesNotContain("\tat ");
        return this;
    }

    /** Waits for a line of standard output, and returns the rest of it. */
    public String awaitLine(String start) throws IOException {
        await().atMost(PATIENCE).until(() -> out().contains(start) || !process.isAlive());
        assertThat(out()).as(err()).contains(start);
        return out().split(Pattern.quote(start), 2)[1]
                .lines()
                .findFirst()
                .orElse("")
                .strip();
    }

    /** Sends SIGTERM, which Java handles like Ctrl-C's SIGINT; a build in the background would ignore that one. */
    public Program stop() {
        process.destroy();
        return this;
    }

    /** Stops it and its children in their tracks, as {@code docker pause} does, until {@link #thaw}. */
    public void freeze() throws Exception {
        signal("STOP");
    }

    public void thaw() throws Exception {
        signal("CONT");
    }

    private void signal(String name) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -s " + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
        String children = process.descendants().map(child -> " " + child.pid()).collect(joining());
        if (!children.isEmpty()) {
            // This fails for one that has just ended, and still reaches the others.
            new ProcessBuilder("sh", "-c", "kill -s " + name + children).start().waitFor();
        }
    }

    /** Kills it and its children, as {@code docker kill} does. None of them sees another die. */
    public void killWithChildren() throws Exception {
        freeze();
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        kill();
    }

    public void kill() throws InterruptedException {
        process.destroyForcibly().waitFor();
    }

    @Override
    public void close() throws InterruptedException {
        process.destroy();
        if (!process.waitFor(1, TimeUnit.MINUTES)) {
            kill();
        }
    }
}
