package io.pricemill.publisher.deploy.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.model.OperatorException;
import io.pricemill.publisher.deploy.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class CommandHostTest {
    private static final Map<String, String> ENVIRONMENT =
            Map.of("PATH", System.getenv("PATH"), "LOGIN", "long-and-private", "SSHPASS", "s3c", "STAGE", "prod");

    @TempDir
    Path home;

    private Duration timeout = Duration.ofSeconds(30);

    @Test
    void aFoldersNameStaysText() throws Exception {
        Path folder = Folders.write(home.resolve("my $(touch ran) \"site\"; `touch ran`"), Map.of("index.html", "hi"));

        run("cp -R \"$PRICEMILL_SITE\" \"www-${PRICEMILL_BUILD}\"", folder);

        assertThat(home.resolve("www-b1/index.html")).hasContent("hi");
        assertThat(home.resolve("ran")).doesNotExist();
    }

    @Test
    void aFailureQuotesTheEndOfTheOutputWithoutSecrets() {
        String script = """
                seq 100000
                printf '\\033[31mdenied\\033[0m for %s/%s in %s\\n' "$LOGIN" "$SSHPASS" "$STAGE"
                echo 'cannot reach https://me:typed-in@git.example/site' >&2
                exit 23""";

        assertThatThrownBy(() -> run(script, home))
                .isInstanceOf(OperatorException.class)
                .message()
                .startsWith("site.deploy.command ended with status 23. It printed: …")
                .endsWith("100000 denied for $LOGIN/$SSHPASS in prod cannot reach https://…@git.example/site")
                .hasSizeLessThan(1000);
    }

    @Test
    void aFailedLineAMisspeltVariableAndAPromptEachEndTheScript() {
        assertThatThrownBy(() -> run("false\ntouch ran", home)).hasMessageContaining("status 1. It printed nothing.");
        assertThatThrownBy(() -> run("touch ran \"$PRICEMIL_SITE\"", home)).hasMessageContaining("PRICEMIL_SITE");
        assertThatThrownBy(() -> run("read -r password\ntouch ran", home)).hasMessageContaining("status 1");
        assertThat(home.resolve("ran")).doesNotExist();
    }

    @Test
    void aCommandThatOutlastsItsTimeIsStoppedWithItsChildren() {
        timeout = Duration.ofSeconds(1);
        String script = "echo started; sh -c 'trap \"touch stopped; exit\" TERM; sleep 50 & wait'; touch ran";

        assertThatThrownBy(() -> run(script, home)).hasMessageContainingAll("site.deploy.timeout", "started");
        assertThat(home.resolve("stopped")).exists();
        assertThat(home.resolve("ran")).doesNotExist();
    }

    @Test
    void aCommandThatAnEarlierPricemillLeftRunningIsStoppedWithItsChildren() throws Exception {
        String script = "sh -c 'trap \"touch stopped; exit\" TERM; sleep 50 & touch started; wait'; touch ran";
        var left = new FutureTask<Void>(() -> {
            run(script, home);
            return null;
        });
        new Thread(left).start();
        await().until(() -> Files.exists(home.resolve("started")) && Files.exists(home.resolve("deploy-command.pid")));

        new RunningCommand(home).stop();

        assertThatThrownBy(left::get).hasMessageContaining("ended with status");
        assertThat(home.resolve("stopped")).exists();
        assertThat(home.resolve("ran")).doesNotExist();
    }

    @Test
    void anotherProgramThatHasTheNotedNumberNowIsLeftAlone() throws Exception {
        Process other = new ProcessBuilder("sleep", "50").start();
        try {
            Files.writeString(home.resolve("deploy-command.pid"), other.pid() + " 2020-01-01T00:00:00Z");

            new RunningCommand(home).stop();

            assertThat(other.waitFor(200, TimeUnit.MILLISECONDS)).isFalse();
        } finally {
            other.destroy();
        }
    }

    private void run(String script, Path folder) throws Exception {
        new CommandHost(new DeploySettings.Command(script, home, timeout), ENVIRONMENT, new RunningCommand(home))
                .upload("b1", folder);
    }
}
