package io.pricemill.acceptance.unpacking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.SharedClasses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** When the launcher makes and uses a class-data archive. In all but the first test, a script stands for Java. */
class SharedClassesTest {
    private static final String USES = "-XX:SharedArchiveFile=";
    private static final String LISTS = "-XX:DumpLoadedClassList=";
    private static final String JAVA = """
            #!/bin/sh
            echo "$@"
            case $* in
              *-Xshare:dump*) for last; do :; done; %s >"${last#*=}" ;;
              *--help*) ;;
              *) for word; do
                   case $word in -XX:DumpLoadedClassList=*) echo KafkaMessageListenerContainer >"${word#*=}" ;; esac
                 done ;;
            esac
            """;

    @TempDir
    Path folder;

    private Path cache;

    @BeforeEach
    void install() throws IOException {
        cache = folder.resolve("shared-classes");
        for (String part : List.of("bin", "launcher")) {
            FileSystemUtils.copyRecursively(Program.ROOT.resolve("distribution/" + part), folder.resolve(part));
        }
        Files.createFile(folder.resolve("pricemill.jar"));
        installJava("echo classes");
    }

    @Test
    void theRealJavaTakesTheCommandsClassesFromIt() throws Exception {
        SharedClasses.prepare();

        new Operator(folder)
                .with("PRICEMILL_JAVA_OPTS", "-Xlog:class+load:file=loaded.txt")
                .types("--version")
                .exitsWith(0);

        // Not one of picocli's, whose class files are too old for Java 25 to share.
        assertThat(folder.resolve("loaded.txt"))
                .content()
                .contains("ch.qos.logback.classic.Logger source: shared objects file");
    }

    @Test
    void itIsMadeAfterTheFirstRunAndServesOnlyThatBuildAndThatJava() throws Exception {
        assertThat(javaOptionsOf("status")).doesNotContain(USES, LISTS);
        assertThat(javaOptionsOf("run")).contains(LISTS);
        assertThat(javaOptionsOf("status")).contains(USES);

        Files.setLastModifiedTime(folder.resolve("pricemill.jar"), FileTime.fromMillis(0));
        assertThat(javaOptionsOf("run")).contains(LISTS);
        assertThat(cached()).hasSize(1);

        Files.setLastModifiedTime(folder.resolve("bin/java"), FileTime.fromMillis(0));
        assertThat(javaOptionsOf("status")).doesNotContain(USES);
    }

    @Test
    void aCommandThatStartedNoServiceMakesNone() throws Exception {
        javaOptionsOf("run --help");

        assertThat(cached()).isEmpty();
    }

    @Test
    void aJavaThatCouldNotMakeOneIsNotAskedAgain() throws Exception {
        installJava("sh -c 'echo half; exit 1'");
        javaOptionsOf("run");

        assertThat(javaOptionsOf("run")).doesNotContain(USES, LISTS);
    }

    @Test
    void aJavaThatWasKilledWhileMakingOneIsAskedAgain() throws Exception {
        installJava("kill -9 $$");

        javaOptionsOf("run");

        assertThat(javaOptionsOf("run")).contains(LISTS);
    }

    @Test
    void theDraftOfAHelperThatWasKilledIsClearedAway() throws Exception {
        javaOptionsOf("status");
        Files.setLastModifiedTime(Files.createDirectory(cache.resolve("draft-1")), FileTime.fromMillis(0));

        javaOptionsOf("run --help");

        assertThat(cached()).isEmpty();
    }

    @Test
    void oneThatOthersCouldWriteIsNotUsed() throws Exception {
        javaOptionsOf("run");
        Files.setPosixFilePermissions(cache, PosixFilePermissions.fromString("rwxrwx---"));

        assertThat(javaOptionsOf("run")).doesNotContain(USES, LISTS);
    }

    private void installJava(String dump) throws IOException {
        Path java = Files.writeString(folder.resolve("bin/java"), JAVA.formatted(dump));
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    }

    /** Returns once the work in the background is over too. */
    private String javaOptionsOf(String words) throws Exception {
        List<String> command = List.of("sh", "-c", "exec sh bin/pricemill " + words);
        Program launcher = new Program(folder, Map.of("JAVA_HOME", folder.toString()), command).exitsWith(0);
        await().atMost(Program.PATIENCE).until(() -> cached().stream().allMatch(name -> name.endsWith(".jsa")));
        assertThat(launcher.err()).isEmpty();
        return launcher.out();
    }

    private List<String> cached() throws IOException {
        try (Stream<Path> files = Files.list(cache)) {
            return files.map(Path::toString).toList();
        }
    }
}
