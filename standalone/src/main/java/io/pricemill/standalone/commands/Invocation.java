package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.Environment;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.FollowedSettings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.Service;
import io.pricemill.monitor.Desk;
import io.pricemill.platforms.Platforms;
import io.pricemill.standalone.hosting.DataFolder;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.StopSignal;
import io.pricemill.standalone.supervising.Supervisor;
import io.pricemill.standalone.terminal.Terminal;
import java.nio.file.Path;
import java.util.Set;

/** What one use of the command has to work with. */
public record Invocation(Options options, Environment environment, Terminal terminal, StopSignal stop) {

    Settings settings() {
        return settings(options.config());
    }

    Settings settings(Path config) {
        return SettingsFile.load(config, environment.variables(), Platforms.names());
    }

    /** The services of one process share these, so the monitor alone polls the file. */
    LiveSettings followedSettings() {
        return FollowedSettings.load(options.config(), environment.variables(), Platforms.names(), Service.MONITOR);
    }

    /** Needs no variable but those under these keys. */
    Settings settingsFor(Set<String> keys) {
        return SettingsFile.loadFor(keys, options.config(), environment.variables(), Platforms.names());
    }

    ShopSettings requireShop(Settings settings, String shop) {
        return settings.shop(shop)
                .orElseThrow(() -> new UsageException("There is no shop \"%s\" in %s. Its shops are: %s."
                        .formatted(shop, options.config(), String.join(", ", settings.shopIds()))));
    }

    Path siteFolder(Settings settings) {
        return Installation.siteFolder(settings.site().folder(), options.data());
    }

    Installation.Commands commands() {
        return commands(options.config(), options.data());
    }

    Installation.Commands commands(Path config, Path data) {
        return new Installation.Commands(
                environment.get("COMMAND").orElse("./pricemill"), Options.leadingTo(config, data));
    }

    Supervisor supervise(Pipeline pipeline, Settings settings) {
        return new Supervisor(pipeline.fromMonitor(Desk.class), settings, pipeline, terminal, stop);
    }

    DataFolder dataFolder(Path root) {
        return new DataFolder(root, stop, terminal::note);
    }
}
