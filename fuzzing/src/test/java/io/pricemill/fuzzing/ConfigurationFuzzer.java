package io.pricemill.fuzzing;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsException;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.platforms.Platforms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;

/** A configuration is loaded whole, or refused with the file's name. A variable's value is never shown. */
public final class ConfigurationFuzzer {
    private static final String SECRET = "https://hooks.example/" + UUID.randomUUID();

    private ConfigurationFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        Path file = Scratch.holding(input);
        try {
            Settings settings = SettingsFile.load(file, Map.of("HOOK", SECRET), Platforms.names());
            assertThat(settings.shops()).extracting(ShopSettings::id).doesNotHaveDuplicates();
            assertThat(settings.shops())
                    .allMatch(shop -> shop.url().getHost() != null
                            && !shop.crawl().delay().isNegative());
        } catch (SettingsException refused) {
            assertThat(refused.getMessage())
                    .contains(file.getFileName().toString())
                    .doesNotContain(SECRET);
        }
    }
}
