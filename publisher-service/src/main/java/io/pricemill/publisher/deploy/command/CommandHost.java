package io.pricemill.publisher.deploy.command;

import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.model.OperatorException;
import io.pricemill.publisher.deploy.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the operator's command. The folder reaches it as a variable, so its name is never read as a command. */
public final class CommandHost implements Host {
    private static final Logger LOG = LoggerFactory.getLogger(CommandHost.class);

    private final DeploySettings.Command command;
    private final Map<String, String> environment;
    private final @Nullable RunningCommand running;

    public CommandHost(DeploySettings.Command command, Map<String, String> environment) {
        this(command, environment, null);
    }

    public CommandHost(
            DeploySettings.Command command, Map<String, String> environment, @Nullable RunningCommand running) {
        this.running = running;
        this.command = command;
        this.environment = environment;
    }

    @Override
    public void upload(String build, Path folder) throws IOException, InterruptedException {
        Process process = start(build, folder);
        OutputTail output = OutputTail.of(process.getInputStream());
        boolean ended;
        try {
            if (running != null) {
                running.started(process.toHandle());
            }
            // With no input, a prompt for a password fails at once.
            process.getOutputStream().close();
            ended = process.waitFor(command.timeout().toMillis(), TimeUnit.MILLISECONDS);
        } finally {
            // An upload left running would race the next one.
            if (process.isAlive()) {
                RunningCommand.stopWithChildren(process.toHandle());
            }
        }
        String said = Quotation.of(output.await(), environment);
        if (!ended) {
            throw new OperatorException("site.deploy.command was stopped after %d s, its site.deploy.timeout. %s"
                    .formatted(command.timeout().toSeconds(), said));
        }
        if (process.exitValue() != 0) {
            throw new OperatorException(
                    "site.deploy.command ended with status %d. %s".formatted(process.exitValue(), said));
        }
        LOG.info("Build {}: site.deploy.command succeeded. {}", build, said);
    }

    private Process start(String build, Path folder) throws IOException {
        // Without -u, a misspelt "$PRICEMILL_SITE/" would upload the root folder.
        var shell = new ProcessBuilder("/bin/sh", "-euc", command.script())
                .directory(command.workingFolder().toFile())
                .redirectErrorStream(true);
        shell.environment().clear();
        shell.environment().putAll(environment);
        shell.environment().put("PRICEMILL_SITE", folder.toAbsolutePath().toString());
        shell.environment().put("PRICEMILL_BUILD", build);
        return shell.start();
    }
}
