package io.pricemill.monitor.runs;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Outcome;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Acts on edits to the shops: crawls one that is added or may have been mended, and has the site follow. */
@Component
class ShopChanges implements Task {
    private final Installation installation;
    private final Requests requests;
    private final Runs runs;
    private final Pauses pauses;
    private List<ShopSettings> known;
    private Instant knownAt;

    ShopChanges(Installation installation, Requests requests, Runs runs, Pauses pauses) {
        this.installation = installation;
        this.requests = requests;
        this.runs = runs;
        this.pauses = pauses;
        this.knownAt = installation.clock().instant();
        this.known = installation.settings().shops();
    }

    @Override
    public String name() {
        return "following changes to the shops";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(1);
    }

    @Override
    public void run() {
        if (installation.mode() != Installation.Mode.SCHEDULED) {
            return;
        }
        Instant now = installation.clock().instant();
        List<ShopSettings> shops = installation.settings().shops();
        if (!shops.equals(known)) {
            crawlAddedAndMended(shops);
            if (!asOnTheSite(shops).equals(asOnTheSite(known)) && runs.anyApplied()) {
                requests.publish();
            }
            known = shops;
        }
        knownAt = now;
    }

    private void crawlAddedAndMended(List<ShopSettings> shops) {
        Map<String, ShopSettings> before = known.stream().collect(Collectors.toMap(ShopSettings::id, shop -> shop));
        for (ShopSettings shop : shops) {
            ShopSettings old = before.get(shop.id());
            if (old == null) {
                // The schedule may have come first, and a small shop is soon done.
                crawl(shop.id(), last -> !last.requestedAt().isAfter(knownAt));
            } else if (!old.equals(shop)) {
                crawl(shop.id(), last -> last.outcome() == Outcome.FAILED);
            }
        }
    }

    private void crawl(String shop, Predicate<Run> callsForAnother) {
        if (!pauses.isPaused(shop)) {
            requests.crawl(shop, Cause.SCHEDULE, callsForAnother);
        }
    }

    private static Map<String, URI> asOnTheSite(List<ShopSettings> shops) {
        return shops.stream().collect(Collectors.toMap(ShopSettings::id, ShopSettings::url));
    }
}
