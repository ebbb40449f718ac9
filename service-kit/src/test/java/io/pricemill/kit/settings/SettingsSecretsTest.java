package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsSecretsTest {
    private final Configuration configuration;

    SettingsSecretsTest(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    @Test
    void variablesWorkInFlowMapsAndAreNeverReadAsYamlOrAsVariables() {
        configuration.export("HOOK", "https://chat.example/hook\n");
        configuration.export("NAME", "a: {b} # $1 ${HOOK}");

        Settings settings = configuration.loadWith("alerts: {discord: ${HOOK}}\nsite: {title: \"The ${NAME}\"}");

        assertThat(settings.alerts().discord()).hasToString("https://chat.example/hook");
        assertThat(settings.site().title()).isEqualTo("The a: {b} # $1 ${HOOK}");
    }

    @Test
    void anUnsetVariableIsNamedUnlessItIsInAComment() {
        configuration
                .refusalWith("alerts: {discord: ${HOOK}} # or ${OTHER}")
                .contains("pricemill.yml:1:19: alerts.discord:", "HOOK is not set")
                .doesNotContain("OTHER");
    }

    @Test
    void anEmptyWebhookMeansNone() {
        configuration.export("HOOK", "");

        assertThat(configuration.loadWith("alerts: {discord: ${HOOK}}").alerts().discord())
                .isNull();
    }

    @Test
    void shellDefaultsAreRefused() {
        configuration.refusalWith("site:\n  title: ${TITLE:-Prices}").contains("Write ${NAME}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "alerts: {discord: s3cret}",
                "alerts: {discord: 'https://chat.example/s3cret x'}",
                "alerts: https://chat.example/s3cret",
                "alerts: {https://chat.example/s3cret}",
                "alerts: {discord:https://chat.example/s3cret}",
                "alerts: {silence: https://chat.example/s3cret}",
                "alerts: {discord: \"https://chat.example/s3cret}",
                "alerts: {discord: *https://chat.example/s3cret}",
                "alerts: {discord: !!https://chat.example/s3cret x}",
                "alerts:\n  discord: ${https://chat.example/s3cret}",
                "alerts:\n\tdiscord: https://chat.example/s3cret",
                "alerts: {discord: ${SECRET}}",
                "crawl: {delay: ${SECRET}}",
                "schedule: {zone: ${SECRET}}",
                "site: {url: 'https://${SECRET}@a.example'}"
            })
    void noMessageShowsTheWebhookOrAVariablesValue(String lines) {
        configuration.export("SECRET", "s3cret");

        configuration.refusalWith(lines).doesNotContainIgnoringCase("s3cret");
    }
}
