package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeploySettingsTest {
    private static final String SITE = "site:\n  url: https://prices.example\n  deploy: ";

    private final Path folder;
    private final Configuration configuration;

    DeploySettingsTest(@TempDir Path folder) {
        this.folder = folder;
        configuration = new Configuration(folder);
        configuration.export("TOKEN", "private_Token-1\n");
        configuration.export("EMPTY", "");
    }

    @Test
    void cloudflareNeedsThreeValuesAndHidesItsToken() {
        Settings settings =
                configuration.loadWith(SITE + "{Cloudflare: {account: AB12, project: Scent, token: ${TOKEN}}}");

        assertThat(settings.site().deploy())
                .isEqualTo(new DeploySettings.Cloudflare(
                        "ab12",
                        "scent",
                        "private_Token-1",
                        URI.create("https://api.cloudflare.com/client/v4/"),
                        Stream.of(1, 2, 4, 8, 16).map(Duration::ofSeconds).toList(),
                        Duration.ofMinutes(15)));
        assertThat(settings.site().liveTimeout()).isEqualTo(Duration.ofMinutes(2));
        assertThat(settings.toString()).doesNotContain("private");
    }

    @Test
    void aCommandsVariablesAreLeftToTheShell() {
        String script = "upload \"${PRICEMILL_SITE}\" ${TOKEN} ${TARGET:-private}";

        Settings settings = configuration.loadWith(SITE + "\n    timeout: 1m\n    command: " + script);

        assertThat(settings.site().deploy())
                .isEqualTo(new DeploySettings.Command(script, folder, Duration.ofMinutes(1)));
        assertThat(settings.toString()).doesNotContain("private");
    }

    @Test
    void aTargetNeedsAnAddressToCheck() {
        configuration.refusalWith("site: {deploy: {command: upload}}").contains("site.url: this is required");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {cloudflare: {account: a, project: p}}                        | cloudflare.token: this is required
            {cloudflare: }                                                | cloudflare.account: this is required
            {cloudflare: {account: a, project: p, token: ${EMPTY}}}       | ${EMPTY} is empty
            {cloudflare: {account: a, project: p, token: Bearer private}} | without the word Bearer
            {cloudflare: {account: a, project: p.pages.dev, token: t}}    | the Pages project's name
            {cloudflare: {account: a, project: p, token: t}, command: c}  | one target
            {command: " "}                                                | command: this is empty
            {command: [rsync, -a]}                                        | expected one value
            {timeout: 1m}                                                 | nothing to limit
            cloudflare                                                    | The keys here are
            """)
    void mistakesAreExplained(String deploy, String expected) {
        configuration
                .refusalWith(SITE + deploy)
                .contains("site.deploy", expected)
                .doesNotContain("private");
    }
}
