package io.pricemill.kit.settings;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The {@code site.deploy} section. */
final class DeployReader {
    private static final List<String> KEYS = List.of("cloudflare", "command", "timeout");
    private static final List<String> CLOUDFLARE_KEYS = List.of("account", "project", "token", "api", "retry-waits");
    private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(15);
    private static final URI CLOUDFLARE_API = URI.create("https://api.cloudflare.com/client/v4/");
    private static final List<Duration> DEFAULT_WAITS =
            Stream.of(1, 2, 4, 8, 16).map(Duration::ofSeconds).toList();
    private static final int MOST_RETRIES = 20;
    private static final String ACCOUNT_CURE = "Copy the account id from Cloudflare's dashboard.";
    private static final String PROJECT_CURE = "Write the Pages project's name, such as scent-prices.";
    private static final String TOKEN_CURE =
            "Give an API token that may edit Cloudflare Pages, for example as ${CLOUDFLARE_API_TOKEN}.";

    private DeployReader() {}

    static DeploySettings read(Section site, Path settingsFile) {
        Section deploy = site.get("deploy").section(KEYS);
        Duration timeout =
                deploy.get("timeout").as(Durations.between("1s", "6h")).orElse(DEFAULT_TIMEOUT);
        if (!deploy.has("cloudflare") && !deploy.has("command")) {
            deploy.refuse(List.of("timeout"), "this has nothing to limit. Add cloudflare or command, or remove it.");
            return new DeploySettings.FolderOnly();
        }
        site.require("url", "Each deploy is checked at the site's public address, such as https://prices.example.");
        if (deploy.has("cloudflare")) {
            deploy.refuse(List.of("command"), "the site has one target. Remove either command or cloudflare.");
            return cloudflare(deploy.get("cloudflare").section(CLOUDFLARE_KEYS), timeout);
        }
        Path workingFolder =
                requireNonNull(settingsFile.toAbsolutePath().normalize().getParent());
        return new DeploySettings.Command(script(deploy), workingFolder, timeout);
    }

    private static DeploySettings cloudflare(Section pages, Duration timeout) {
        return new DeploySettings.Cloudflare(
                pages.require("account", ACCOUNT_CURE)
                        .as(text -> name(text, ACCOUNT_CURE))
                        .orElse(""),
                pages.require("project", PROJECT_CURE)
                        .as(text -> name(text, PROJECT_CURE))
                        .orElse(""),
                token(pages.require("token", TOKEN_CURE)),
                pages.get("api").as(Addresses::webFolder).orElse(CLOUDFLARE_API),
                pages.get("retry-waits")
                        .listOf(MOST_RETRIES, Durations.between("0s", "1h"))
                        .orElse(DEFAULT_WAITS),
                timeout);
    }

    private static String name(String text, String cure) {
        if (!text.matches("[A-Za-z0-9-]{1,64}")) {
            throw new BadValue("may have only letters, digits and hyphens, 64 at most. " + cure);
        }
        return text.toLowerCase(Locale.ROOT);
    }

    private static String token(Field field) {
        return field.asRequiredSecret(text -> {
                    if (text.isEmpty()) {
                        throw new BadValue("is empty. " + TOKEN_CURE);
                    }
                    if (!text.matches("[\\w.~+/=-]+")) {
                        throw new BadValue("has a space, a quote or another character that no token has. "
                                + "Give the token alone, without the word Bearer.");
                    }
                    return text;
                })
                .orElse("");
    }

    /** The shell fills in the variables, so that no value is ever read as a command. */
    private static String script(Section deploy) {
        Field command = deploy.require("command", "Write a shell command that uploads \"$PRICEMILL_SITE\".");
        Optional<String> script = command.asWritten();
        if (script.filter(String::isBlank).isPresent()) {
            command.report("this is empty. Fill it in, or remove the key.");
        }
        return script.orElse("");
    }
}
