package io.pricemill.kit.settings;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What comparing prices needs of a configuration.
 *
 * @param currency the site's, if one is named
 */
public record CurrencySettings(@Nullable String currency, RateSettings rates) {
    public static final CurrencySettings DEFAULTS = new CurrencySettings(null, RateSettings.DEFAULTS);

    /** Reads no other key, so no secret need be set. Throws {@link SettingsException} with every mistake in its own. */
    public static CurrencySettings read(Path file, Map<String, String> environment) {
        var problems = new Problems(file);
        Field root =
                Field.root(YamlDocument.parse(file, SettingsText.read(file)), new Variables(environment), problems);
        var settings = new CurrencySettings(
                under(under(root, "site"), "currency").as(Codes::currency).orElse(null),
                RatesReader.read(under(root, "rates")));
        problems.refuseIfAny();
        return settings;
    }

    private static Field under(Field section, String key) {
        return section.entries(Entries.MOST_KEYS).stream()
                .filter(entry -> Spelling.fold(entry.name()).equals(key))
                .map(entry -> section.child(key, entry.value()))
                .findFirst()
                .orElseGet(() -> section.child(key, null));
    }
}
