package io.pricemill.kit.settings;

import java.time.ZoneId;
import java.util.List;
import java.util.function.Function;

/** The {@code crawl} and {@code gate} keys, which the file sets for all shops and any shop may set for itself. */
record ShopRules(CrawlSettings crawl, GateSettings gate, HoursRule hours) {
    static final List<String> CRAWL_KEYS =
            List.of("delay", "retry-waits", "max-requests", "timeout", "hours", "zone", "full-pass");
    static final List<String> GATE_KEYS = GateKeys.ALL;

    private static final int MOST_RETRIES = 20;
    private static final int MOST_REQUESTS = 10_000_000;

    static ShopRules defaults(ZoneId zone) {
        return new ShopRules(CrawlSettings.DEFAULTS, GateSettings.DEFAULTS, HoursRule.anyTime(zone));
    }

    /** These rules, changed key by key by the {@code crawl} and {@code gate} sections of the file. */
    ShopRules withSectionsOf(Section file) {
        return with(file.get("crawl").section(CRAWL_KEYS)::get, file.get("gate").section(GATE_KEYS)::get);
    }

    /** These rules, changed by a shop's own keys, whether in such sections or beside its id. */
    ShopRules withOverridesOf(Section shop) {
        Section ownCrawl = shop.get("crawl").section(CRAWL_KEYS);
        Section ownGate = shop.get("gate").section(GATE_KEYS);
        return with(key -> either(shop.get(key), ownCrawl.get(key)), key -> either(shop.get(key), ownGate.get(key)));
    }

    private ShopRules with(Function<String, Field> crawlKey, Function<String, Field> gateKey) {
        var wait = Durations.between("0s", "1h");
        HoursRule changedHours = hours.with(crawlKey.apply("hours"), crawlKey.apply("zone"));
        var changedCrawl = new CrawlSettings(
                crawlKey.apply("delay").as(wait).orElse(crawl.delay()),
                crawlKey.apply("retry-waits").listOf(MOST_RETRIES, wait).orElse(crawl.retryWaits()),
                crawlKey.apply("max-requests")
                        .as(Numbers.countUpTo(MOST_REQUESTS))
                        .orElse(crawl.maxRequests()),
                crawlKey.apply("timeout").as(Durations.between("1ms", "1h")).orElse(crawl.timeout()),
                changedHours.hours(),
                crawlKey.apply("full-pass").as(Durations.between("0s", "365d")).orElse(crawl.fullPass()));
        return new ShopRules(changedCrawl, GateKeys.read(gateKey, gate), changedHours);
    }

    private static Field either(Field direct, Field nested) {
        if (direct.isPresent() && nested.isPresent()) {
            direct.report("the shop also sets this on line " + nested.place().line() + ". Keep only one.");
        }
        return nested.isPresent() ? nested : direct;
    }
}
