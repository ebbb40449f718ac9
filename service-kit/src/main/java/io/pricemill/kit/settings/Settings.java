package io.pricemill.kit.settings;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The whole configuration, checked, with every default filled in. */
public record Settings(
        String contact,
        ScheduleSettings schedule,
        SiteSettings site,
        @Nullable ImageSettings images,
        AlertSettings alerts,
        MatchingSettings matching,
        List<ShopSettings> shops,
        RateSettings rates) {

    /** With no image store, and the default sources of exchange rates. */
    public Settings(
            String contact,
            ScheduleSettings schedule,
            SiteSettings site,
            AlertSettings alerts,
            MatchingSettings matching,
            List<ShopSettings> shops) {
        this(contact, schedule, site, null, alerts, matching, shops, RateSettings.DEFAULTS);
    }

    Settings withShops(List<ShopSettings> others) {
        return new Settings(contact, schedule, site, images, alerts, matching, others, rates);
    }

    public List<String> shopIds() {
        return shops.stream().map(ShopSettings::id).toList();
    }

    /** The ids of the shops that may be asked at this moment. */
    public List<String> shopsOpenAt(Instant moment) {
        return shops.stream()
                .filter(shop -> shop.crawl().allows(moment))
                .map(ShopSettings::id)
                .toList();
    }

    public Optional<ShopSettings> shop(String id) {
        return shops.stream().filter(shop -> shop.id().equals(id)).findFirst();
    }
}
