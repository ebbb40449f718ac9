package io.pricemill.kit.settings;

import java.util.List;
import java.util.Optional;

/** The whole configuration, checked, with every default filled in. */
public record Settings(
        String contact,
        ScheduleSettings schedule,
        SiteSettings site,
        AlertSettings alerts,
        MatchingSettings matching,
        List<ShopSettings> shops,
        RateSettings rates) {

    /** With the default sources of exchange rates. */
    public Settings(
            String contact,
            ScheduleSettings schedule,
            SiteSettings site,
            AlertSettings alerts,
            MatchingSettings matching,
            List<ShopSettings> shops) {
        this(contact, schedule, site, alerts, matching, shops, RateSettings.DEFAULTS);
    }

    public Optional<ShopSettings> shop(String id) {
        return shops.stream().filter(shop -> shop.id().equals(id)).findFirst();
    }
}
