package io.pricemill.kit.runtime;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Service;
import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What all the services of one installation share.
 *
 * @param data the folder that holds the site, unless the configuration names another
 * @param commands how the operator runs Pricemill here, for alerts to quote
 */
public record Installation(
        LiveSettings liveSettings,
        DatabaseAddress database,
        BrokerAddress broker,
        Path data,
        Clock clock,
        Mode mode,
        Commands commands) {

    /** With settings that never change. */
    public Installation(
            Settings settings,
            DatabaseAddress database,
            BrokerAddress broker,
            Path data,
            Clock clock,
            Mode mode,
            Commands commands) {
        this(() -> settings, database, broker, data, clock, mode, commands);
    }

    /** What starts a crawl. */
    public enum Mode {
        SCHEDULED,
        /** Only a command does, which then asks for one publication at its end. */
        ON_REQUEST,
        /** Nothing does: a command needs the other four services for a moment. */
        NEVER;

        public List<Service> services() {
            return Stream.of(Service.values())
                    .filter(service -> this != NEVER || service != Service.COLLECTOR)
                    .toList();
        }
    }

    /** The words that go before and after a command, such as {@code ./pricemill} and {@code --data prices}. */
    public record Commands(String program, String options) {
        public String line(String command) {
            return (program + " " + command + " " + options).strip();
        }
    }

    /** Those in force now. Ask again for each use of their shops. */
    public Settings settings() {
        return liveSettings.current();
    }

    public Path siteFolder() {
        return siteFolder(settings().site().folder(), data);
    }

    /** Where the site is, given {@code site.folder}. */
    public static Path siteFolder(@Nullable Path configured, Path data) {
        return requireNonNullElse(configured, data.resolve("site"));
    }
}
