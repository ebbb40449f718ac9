package io.pricemill.acceptance.killing;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** The launcher in a checkout of its own, where scripts stand for Maven and Java so that the kill has one moment. */
class KilledBuildTest {
    private static final String JAR = "standalone/target/pricemill.jar";
    private static final String LAUNCHER = "distribution/launcher";

    @TempDir
    Path checkout;

    @Test
    void halfAJarIsBuiltAgainFromCleanAndOnlyOnce() throws Exception {
        Files.copy(Program.ROOT.resolve("pricemill"), checkout.resolve("pricemill"), COPY_ATTRIBUTES);
        FileSystemUtils.copyRecursively(Program.ROOT.resolve(LAUNCHER), checkout.resolve(LAUNCHER));
        Files.createDirectories(checkout.resolve(JAR).getParent());
        install("java", "cat " + JAR);
        install("mvn", "printf half >" + JAR + "; kill -s KILL $$");
        launch().exitsWith(1);

        install("mvn", "echo \"$*\" >>builds; printf whole >" + JAR);

        assertThat(launch().exitsWith(0).out()).isEqualTo("whole");
        assertThat(launch().exitsWith(0).out()).isEqualTo("whole");
        assertThat(Files.readAllLines(checkout.resolve("builds")))
                .singleElement()
                .asString()
                .endsWith("clean package");
    }

    private void install(String program, String script) throws IOException {
        Path file = Files.createDirectories(checkout.resolve("bin")).resolve(program);
        Files.writeString(file, "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Program launch() throws IOException {
        Map<String, String> environment =
                Map.of("JAVA_HOME", checkout.toString(), "PATH", checkout.resolve("bin") + ":" + System.getenv("PATH"));
        return new Program(checkout, environment, List.of("./pricemill", "status"));
    }
}
