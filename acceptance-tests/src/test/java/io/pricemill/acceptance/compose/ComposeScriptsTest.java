package io.pricemill.acceptance.compose;

import static io.pricemill.acceptance.compose.Stack.eventually;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scripts that containers start with. */
class ComposeScriptsTest {
    private static final Path SCRIPTS = Program.ROOT.resolve("ops/compose");

    @TempDir
    Path folder;

    @Test
    void theCopyFollowsAnEditorsRenameAndGoesWithTheFile() throws Exception {
        Path file = Files.writeString(folder.resolve("pricemill.yml"), "first");
        Files.createLink(folder.resolve("alone"), file); // Like a mount, it stays with the old file.
        Path copy = folder.resolve("copy");

        try (Program copier = follow()) {
            eventually(() -> assertThat(copy).hasContent("first"));
            Files.move(Files.writeString(folder.resolve("saved"), "second"), file, ATOMIC_MOVE);
            eventually(() -> assertThat(copy).hasContent("second"));
            Files.delete(file);
            eventually(() -> assertThat(copy).doesNotExist());
            assertThat(copier.err()).contains("Cannot read pricemill.yml");
            Files.writeString(file, "second");
            eventually(() -> assertThat(copy).hasContent("second"));
        }
    }

    @Test
    void aFileThatCannotBeReachedThroughItsFolderIsStillCopied() throws Exception {
        Files.createSymbolicLink(folder.resolve("pricemill.yml"), folder.resolve("not-mounted"));
        Files.writeString(folder.resolve("alone"), "first");

        try (Program copier = follow()) {
            eventually(() -> assertThat(folder.resolve("copy")).hasContent("first"));
            assertThat(copier.err()).contains("docker compose restart");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "admin", "elevenchars"})
    void grafanaGetsARandomPasswordInPlaceOfAWeakOne(String weak) throws Exception {
        assertThat(grafanasPassword(weak)).hasSize(32).isNotEqualTo(grafanasPassword(weak));
    }

    @Test
    void grafanaGetsTheOperatorsPasswordAsItIs() throws Exception {
        assertThat(grafanasPassword("a $b 'c' *;d")).isEqualTo("a $b 'c' *;d");
    }

    private Program follow() throws IOException {
        String script = SCRIPTS.resolve("follow-configuration").toString();
        return new Program(folder, Map.of(), List.of(script, "pricemill.yml", "alone", "copy"));
    }

    private String grafanasPassword(String inDotEnv) throws Exception {
        List<String> command =
                List.of("sh", SCRIPTS.resolve("start-grafana").toString(), "printenv", "GF_SECURITY_ADMIN_PASSWORD");
        return new Program(folder, Map.of("GRAFANA_PASSWORD", inDotEnv), command)
                .exitsWith(0)
                .out()
                .strip();
    }
}
