package io.pricemill.monitor.console;

import io.pricemill.monitor.status.ShopStatus;
import io.pricemill.monitor.status.ShopStatus.Freshness;
import io.pricemill.monitor.status.Status;
import io.pricemill.monitor.watch.InstanceStatus;
import java.util.List;

/**
 * What the overview shows.
 *
 * @param scheduled false where only a request starts a crawl, as in the demo
 * @param offset how many shops come before those in the table
 */
record OverviewFacts(String title, Status status, boolean scheduled, int offset) {
    static final int MOST_SHOPS = 100;

    record Shop(ShopStatus shop, Bars chart) {}

    /** One of the figures at the top. */
    record Figure(String name, String value, String path, boolean worrying) {}

    List<Shop> shops() {
        return status.shops().stream()
                .skip(offset)
                .limit(MOST_SHOPS)
                .map(shop -> new Shop(shop, Bars.of(shop.runs())))
                .toList();
    }

    Paging paging() {
        return new Paging("/", offset, MOST_SHOPS, status.shops().size());
    }

    List<Figure> figures() {
        long silent = status.instances().stream()
                .filter(instance -> instance.state() == InstanceStatus.State.SILENT)
                .count();
        int instances = status.instances().size();
        Status.Site.State site = status.site().state();
        return List.of(
                new Figure(
                        "Fresh shops",
                        shops(Freshness.FRESH) + " of " + status.shops().size(),
                        "#shops",
                        shops(Freshness.STALE) > 0),
                new Figure("Site", site.code(), Tab.JOBS.path, site == Status.Site.State.FAILED),
                counted("Open incidents", status.incidents().size(), Tab.INCIDENTS),
                new Figure("Instances alive", (instances - silent) + " of " + instances, Tab.SYSTEM.path, silent > 0),
                counted("Parked records", status.parked(), Tab.SYSTEM));
    }

    private long shops(Freshness freshness) {
        return status.shops().stream()
                .filter(shop -> shop.freshness() == freshness)
                .count();
    }

    private static Figure counted(String name, int troubles, Tab tab) {
        return new Figure(name, Integer.toString(troubles), tab.path, troubles > 0);
    }
}
