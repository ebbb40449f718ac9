package io.pricemill.publisher.deploy;

import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.publisher.deploy.command.CommandHost;
import io.pricemill.publisher.deploy.command.RunningCommand;
import io.pricemill.publisher.deploy.pages.PagesHost;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where visitors get the site from. Its failures are {@link io.pricemill.model.OperatorException}s. */
public interface Host {
    /** Replaces the host's site with the build in this folder. */
    void upload(String build, Path folder) throws IOException, InterruptedException;

    /**
     * Tries the credentials once, changing nothing.
     *
     * @return why they could not be tried, or nothing if they are good
     * @throws io.pricemill.kit.runtime.UsageException if the host refuses them
     */
    default Optional<String> tryCredentials() {
        return Optional.empty();
    }

    static Host of(DeploySettings settings) {
        return of(settings, null);
    }

    static Host of(DeploySettings settings, @Nullable RunningCommand running) {
        if (settings instanceof DeploySettings.Cloudflare cloudflare) {
            return new PagesHost(cloudflare);
        }
        if (settings instanceof DeploySettings.Command command) {
            return new CommandHost(command, System.getenv(), running);
        }
        return (build, folder) -> {}; // The folder is the site.
    }
}
