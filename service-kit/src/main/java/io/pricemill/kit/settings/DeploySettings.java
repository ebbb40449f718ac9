package io.pricemill.kit.settings;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Where a build goes once it is in the site's folder. */
public sealed interface DeploySettings {
    /** Nowhere: the folder is the site. */
    record FolderOnly() implements DeploySettings {}

    /**
     * A Cloudflare Pages project.
     *
     * @param token the API token, which is a secret
     * @param api the API's base address, ending in a slash
     * @param timeout for one whole deploy
     */
    record Cloudflare(
            String account, String project, String token, URI api, List<Duration> retryWaits, Duration timeout)
            implements DeploySettings {
        @Override
        public String toString() {
            return "Cloudflare[project=%s, token=hidden]".formatted(project);
        }
    }

    /**
     * The operator's own command.
     *
     * @param script for the shell, with its variables not filled in; it may still hold a secret
     */
    record Command(String script, Path workingFolder, Duration timeout) implements DeploySettings {
        @Override
        public String toString() {
            return "Command[script=hidden, timeout=%s]".formatted(timeout);
        }
    }
}
