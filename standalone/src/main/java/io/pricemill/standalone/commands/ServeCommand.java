package io.pricemill.standalone.commands;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.FolderFormat;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.publisher.preview.Mount;
import io.pricemill.publisher.preview.PreviewServer;
import io.pricemill.standalone.hosting.Ports;
import io.pricemill.standalone.hosting.StopSignal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.server.WebServerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code serve}. */
@Command(name = "serve", description = "Preview the built site on this machine, until stopped.")
public final class ServeCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;
    private static final Set<String> KEYS_USED = Set.of("site.folder", "site.url", "images.folder");

    private final Invocation invocation;

    @Option(names = "--port", paramLabel = "PORT", description = "0 for any (default: 8470, or any if that is taken).")
    private @Nullable Integer port;

    public ServeCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() {
        int chosenPort = port();
        FolderFormat.requireKnown(invocation.options().data());
        Optional<Settings> settings = settings();
        List<Mount> mounts = settings.map(Mount::allOf).orElse(List.of());
        try (PreviewServer preview = start(site(settings), subPath(settings), chosenPort, mounts)) {
            invocation.terminal().result("Site:    " + preview.url());
            invocation.terminal().note("Press Ctrl-C to stop.");
            while (true) {
                invocation.stop().pause(Duration.ofDays(1));
            }
        } catch (StopSignal.Stopped asked) {
            return ExitStatus.DONE;
        }
    }

    private int port() {
        if (port == null) {
            return requireNonNull(Ports.from(invocation.environment()).endpointOf(Service.PUBLISHER))
                    .getPort();
        }
        if (port < 0 || port > HIGHEST_PORT) {
            throw new UsageException("--port must be from 0 to " + HIGHEST_PORT + ".");
        }
        return port;
    }

    /** A data folder alone, such as the demo's, needs no configuration. */
    private Optional<Settings> settings() {
        return invocation.options().hasConfig() ? Optional.of(invocation.settingsFor(KEYS_USED)) : Optional.empty();
    }

    private Path site(Optional<Settings> settings) {
        Path site = Installation.siteFolder(
                settings.map(each -> each.site().folder()).orElse(null),
                invocation.options().data());
        if (!Files.exists(site.resolve("index.html"))) {
            throw new OperatorException("There is no site in %s. Build one with: %s"
                    .formatted(site, invocation.commands().line("run --once")));
        }
        return site;
    }

    /** That of the public address, which the page for unknown addresses is built for. */
    private static String subPath(Optional<Settings> settings) {
        return settings.map(each -> each.site().url())
                .map(url -> url.getPath().replaceFirst("/+$", ""))
                .orElse("");
    }

    private static PreviewServer start(Path site, String subPath, int port, List<Mount> mounts) {
        try {
            return PreviewServer.start(site, subPath, port, mounts);
        } catch (WebServerException e) {
            throw new OperatorException(
                    "Cannot listen on port %d (%s). Give --port another, or 0 for any."
                            .formatted(port, Failures.describe(e)),
                    e);
        }
    }
}
