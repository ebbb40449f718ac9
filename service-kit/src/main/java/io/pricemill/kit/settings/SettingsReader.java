package io.pricemill.kit.settings;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;

/** The top level of the file. What it returns means something only if no problem was reported. */
final class SettingsReader {
    static final List<String> KEYS = List.of(
            "contact",
            "schedule",
            "crawl",
            "gate",
            "site",
            "images",
            "alerts",
            "watches",
            "matching",
            "shops",
            "rates");
    private static final String CONTACT_CURE =
            "Tell shops how to reach you, with a line like \"contact: mailto:ops@example.com\".";

    private SettingsReader() {}

    static Settings read(Field root, Path file, Collection<String> platformNames) {
        Section top = root.section(KEYS);
        ScheduleSettings schedule = ScheduleReader.read(top.get("schedule"));
        ShopRules commonRules = ShopRules.defaults(schedule.zone()).withSectionsOf(top);
        SiteSettings site = SiteReader.read(top.get("site"), file);
        var settings = new Settings(
                top.require("contact", CONTACT_CURE).as(Addresses::contact).orElse(""),
                schedule,
                site,
                ImagesReader.read(top.get("images"), site, file),
                AlertsReader.read(top.get("alerts"), top.get("watches")),
                MatchingReader.read(top.get("matching")),
                ShopsReader.read(top.require("shops", ShopsReader.CURE), commonRules, platformNames),
                RatesReader.read(top.get("rates")));
        ThresholdCheck.run(
                settings,
                top.get("schedule").section(ScheduleReader.KEYS).get("heal-after"),
                top.get("alerts").section(AlertsReader.KEYS).get("stale-after"));
        return settings;
    }
}
