package io.pricemill.embedded;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** Another JVM that starts a server, stores one value in it and waits to be killed. */
final class ChildJvm {
    static final String VALUE = "stored before the crash";

    private ChildJvm() {}

    static void killOnceStored(String server, Path folder) throws IOException {
        killOnceExists(server, folder, storedMarker(folder));
    }

    static void killOnceExists(String server, Path folder, Path sign) throws IOException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ChildJvm.class.getName(),
                        server,
                        folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            await().atMost(Duration.ofMinutes(3))
                    .pollInterval(Duration.ofMillis(5))
                    .failFast(() -> !child.isAlive())
                    .until(() -> Files.exists(sign) || Files.exists(storedMarker(folder)));
        } finally {
            child.destroyForcibly().onExit().join();
        }
    }

    private static Path storedMarker(Path folder) {
        return folder.resolveSibling("stored");
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[1]);
        if (arguments[0].equals("database")) {
            Notes.store(EmbeddedDatabase.start(folder).address(), VALUE);
        } else {
            Notes.store(EmbeddedBroker.start(folder).address(), VALUE);
        }
        Files.createFile(storedMarker(folder));
        // The input ends if the test's JVM dies first.
        System.in.read();
        System.exit(1);
    }
}
