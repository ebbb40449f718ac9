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
        return SettingsFile.read(file, SettingsText.read(file), new Variables(environment), CurrencySettings::under);
    }

    private static CurrencySettings under(Field root) {
        return new CurrencySettings(
                root.under("site").under("currency").as(Codes::currency).orElse(null),
                RatesReader.read(root.under("rates")));
    }
}
