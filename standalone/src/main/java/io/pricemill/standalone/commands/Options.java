package io.pricemill.standalone.commands;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.standalone.terminal.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command takes, before or after its name. */
public final class Options {
    private static final Path USUAL_CONFIG = Path.of("pricemill.yml");
    private static final Path USUAL_DATA = Path.of("data");

    @Option(
            names = "--config",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "The configuration (default: pricemill.yml).")
    private @Nullable Path config;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The data folder (default: data; for the demo, demo-data).")
    private @Nullable Path data;

    @Option(
            names = "--verbose",
            scope = ScopeType.INHERIT,
            description = "Print the log, with stack traces, on standard error.")
    private boolean verbose;

    Path config() {
        return requireNonNullElse(config, USUAL_CONFIG);
    }

    boolean namesConfig() {
        return config != null;
    }

    Path data() {
        return dataOr(USUAL_DATA);
    }

    Path dataOr(Path usual) {
        return requireNonNullElse(data, usual);
    }

    public boolean verbose() {
        return verbose;
    }

    /** The options that lead a later command to the same files, ready for a shell. */
    static String leadingTo(Path config, Path data) {
        var options = new StringJoiner(" ");
        if (!config.equals(USUAL_CONFIG)) {
            options.add("--config").add(Shell.quoted(config.toString()));
        }
        if (!data.equals(USUAL_DATA)) {
            options.add("--data").add(Shell.quoted(data.toString()));
        }
        return options.toString();
    }

    /** Whether a configuration was named, or the default one is there. */
    boolean hasConfig() {
        return namesConfig() || Files.exists(config());
    }
}
