package io.pricemill.kit.settings;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.List;

/** The top level of the file. What it returns means something only if no problem was reported. */
final class SettingsReader {
    static final List<String> KEYS =
            List.of("contact", "schedule", "crawl", "gate", "site", "images", "alerts", "matching", "shops");
    private static final String CONTACT_CURE =
            "Tell shops how to reach you, with a line like \"contact: mailto:ops@example.com\".";
    private static final Duration DEFAULT_SILENCE = Duration.ofSeconds(90);

    private SettingsReader() {}

    static Settings read(Field root, Path file, Collection<String> platformNames) {
        Section top = root.section(KEYS);
        ScheduleSettings schedule = ScheduleReader.read(top.get("schedule"));
        ShopRules commonRules = ShopRules.defaults(schedule.zone()).withSectionsOf(top);
        SiteSettings site = SiteReader.read(top.get("site"), file);
        return new Settings(
                top.require("contact", CONTACT_CURE).as(Addresses::contact).orElse(""),
                schedule,
                site,
                ImagesReader.read(top.get("images"), site, file),
                alerts(top.get("alerts")),
                MatchingReader.read(top.get("matching")),
                ShopsReader.read(top.require("shops", ShopsReader.CURE), commonRules, platformNames));
    }

    private static AlertSettings alerts(Field field) {
        Section alerts = field.section(List.of("discord", "silence"));
        return new AlertSettings(
                alerts.get("discord").asSecret(Addresses::web).orElse(null),
                alerts.get("silence").as(Durations.between("15s", "24h")).orElse(DEFAULT_SILENCE));
    }
}
