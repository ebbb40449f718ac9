package io.pricemill.kit.settings;

import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The ids of a configuration's shops. No other key is read, so no secret need be set. */
public final class ShopIds {
    private ShopIds() {}

    /** Throws {@link SettingsException} if one cannot be read. */
    public static Set<String> read(Path file, Map<String, String> environment) {
        return SettingsFile.read(file, SettingsText.read(file), new Variables(environment), ShopIds::under);
    }

    private static Set<String> under(Field root) {
        return root.under("shops").items(ShopsReader.MOST_SHOPS).stream()
                .flatMap(shop -> shop.under("id").as(Function.<String>identity()).stream())
                .collect(Collectors.toSet());
    }
}
