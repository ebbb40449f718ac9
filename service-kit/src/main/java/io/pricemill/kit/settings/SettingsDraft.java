package io.pricemill.kit.settings;

import java.io.StringReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.events.Event;

/**
 * What checking and adding shops need of a configuration. It may have no shops yet, and its site and alerts are not
 * read, so their secrets need not be set.
 */
public final class SettingsDraft {
    private final String text;
    private final Optional<String> contact;
    private final ShopRules commonRules;
    private final List<ShopSettings> shops;

    private SettingsDraft(String text, Section top, Collection<String> platformNames) {
        this.text = text;
        contact = top.get("contact").as(Addresses::contact);
        commonRules = ShopRules.defaults(
                        ScheduleReader.read(top.get("schedule")).zone())
                .withSectionsOf(top);
        shops = ShopsReader.readAny(top.get("shops"), commonRules, platformNames);
    }

    public static SettingsDraft read(Path file, Map<String, String> environment, Collection<String> platformNames) {
        return of(file, SettingsText.read(file), environment, platformNames);
    }

    /** The settings that hold where there is no file. */
    public static SettingsDraft defaults(Path file, Collection<String> platformNames) {
        return of(file, "shops:", Map.of(), platformNames);
    }

    /** Throws {@link SettingsException} with every mistake in {@code text}. */
    public static SettingsDraft of(
            Path file, String text, Map<String, String> environment, Collection<String> platformNames) {
        return SettingsFile.read(
                file,
                text,
                new Variables(environment),
                root -> new SettingsDraft(text, root.section(SettingsReader.KEYS), platformNames));
    }

    /** The parser's events, whose marks are places in {@code text}. */
    public static Iterable<Event> events(String text) {
        return new Yaml().parse(new StringReader(Variables.shield(text)));
    }

    public String text() {
        return text;
    }

    public Optional<String> contact() {
        return contact;
    }

    public List<ShopSettings> shops() {
        return shops;
    }

    public List<String> ids() {
        return shops.stream().map(ShopSettings::id).toList();
    }

    /** A shop under the rules that the file sets for all. */
    public ShopSettings newShop(String id, URI url) {
        return new ShopSettings(id, url, null, null, commonRules.crawl(), commonRules.gate());
    }
}
