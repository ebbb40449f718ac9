package io.pricemill.matcher.catalogue;

import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Readings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.ShopSettings;
import java.util.HashMap;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** How much of the catalogue is matched. Counting reads every offer, so it is done only after new events. */
@Component
class MatchProbe implements Probe {
    private record ShopCount(long offers, long matched) {}

    private record Census(long position, Map<String, ShopCount> byShop, long doubts) {}

    private final JdbcClient jdbc;
    private final LiveSettings settings;
    private Census census = new Census(-1, Map.of(), 0);

    MatchProbe(JdbcClient jdbc, LiveSettings settings) {
        this.jdbc = jdbc;
        this.settings = settings;
    }

    @Override
    public String name() {
        return "catalogue";
    }

    @Override
    public void read(Readings readings) {
        long position = number("select coalesce(max(position), 0) from events");
        if (position != census.position()) {
            census = new Census(position, countOffers(), number("select count(*) from doubts"));
        }
        readings.add("pricemill.match.doubts", (double) census.doubts());
        for (ShopSettings shop : settings.current().shops()) {
            ShopCount count = census.byShop().getOrDefault(shop.id(), new ShopCount(0, 0));
            readings.add("pricemill.offers", (double) count.offers(), "shop", shop.id());
            readings.add("pricemill.offers.matched", (double) count.matched(), "shop", shop.id());
        }
    }

    private Map<String, ShopCount> countOffers() {
        Map<String, ShopCount> byShop = new HashMap<>();
        jdbc.sql("""
                with shared as (select product from catalogue_offers group by product having min(shop) <> max(shop))
                select shop, count(*) as offers, count(shared.product) as matched
                from catalogue_offers left join shared using (product)
                group by shop
                """).query(row -> {
            byShop.put(row.getString("shop"), new ShopCount(row.getLong("offers"), row.getLong("matched")));
        });
        return byShop;
    }

    private long number(String sql) {
        return jdbc.sql(sql).query(Long.class).single();
    }
}
