package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.Assertions;

/** A configuration file that a test writes and loads. */
final class Configuration {
    static final String CONTACT = "contact: mailto:ops@example.com\n";
    static final String SHOPS = "shops: [{id: alder, url: https://alder.example}]\n";

    private final Path file;
    private final Map<String, String> environment = new HashMap<>();

    Configuration(Path folder) {
        file = folder.resolve("pricemill.yml");
    }

    Path file() {
        return file;
    }

    void export(String name, String value) {
        environment.put(name, value);
    }

    Settings load() {
        return SettingsFile.load(file, environment, List.of("shopify", "woocommerce", "json-feed"));
    }

    Settings loadFor(String... keys) {
        return SettingsFile.loadFor(Set.of(keys), file, environment, List.of());
    }

    Settings load(String yaml) {
        write(yaml);
        return load();
    }

    /** Loads the lines followed by a contact and a shop. */
    Settings loadWith(String lines) {
        return load(lines + "\n" + CONTACT + SHOPS);
    }

    AbstractStringAssert<?> refusal() {
        return assertThatExceptionOfType(SettingsException.class)
                .isThrownBy(this::load)
                .withNoCause()
                .extracting(e -> e.getMessage().replace(file.toString(), "pricemill.yml"), Assertions.STRING);
    }

    AbstractStringAssert<?> refusal(String yaml) {
        write(yaml);
        return refusal();
    }

    AbstractStringAssert<?> refusalWith(String lines) {
        return refusal(lines + "\n" + CONTACT + SHOPS);
    }

    private void write(String yaml) {
        try {
            Files.writeString(file, yaml);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
