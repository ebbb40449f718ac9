package io.pricemill.monitor.runs;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.work.Task;
import io.pricemill.model.PlainText;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.Alerts;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Acts on edits to the shops: crawls one that is added or may have been mended, and has the site follow. */
@Component
class ShopChanges implements Task {
    /** A file that was cut short can be valid, so the loss of this many shops in one edit is told. */
    private static final int MANY_SHOPS = 3;

    private static final int LONGEST_LIST = 1_000;

    private final Installation installation;
    private final Requests requests;
    private final Runs runs;
    private final Pauses pauses;
    private final Alerts alerts;

    /** Changed shops whose newest run may yet fail for what was wrong before the change. */
    private final Set<String> edited = new HashSet<>();

    private List<ShopSettings> known;
    private Instant knownAt;

    ShopChanges(Installation installation, Requests requests, Runs runs, Pauses pauses, Alerts alerts) {
        this.installation = installation;
        this.requests = requests;
        this.runs = runs;
        this.pauses = pauses;
        this.alerts = alerts;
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
            crawlAddedAndNoteEdited(shops);
            if (!asOnTheSite(shops).equals(asOnTheSite(known)) && runs.anyApplied()) {
                requests.publish();
            }
            tellIfManyLeft(shops);
            known = shops;
        }
        knownAt = now;
        if (!edited.isEmpty()) {
            crawlMended();
        }
    }

    private void crawlAddedAndNoteEdited(List<ShopSettings> shops) {
        Map<String, ShopSettings> before = known.stream().collect(Collectors.toMap(ShopSettings::id, shop -> shop));
        for (ShopSettings shop : shops) {
            ShopSettings old = before.get(shop.id());
            if (old == null) {
                // The schedule may have come first, and a small shop is soon done.
                crawl(shop.id(), last -> !last.requestedAt().isAfter(knownAt));
            } else if (!old.equals(shop)) {
                edited.add(shop.id());
            }
        }
        edited.retainAll(asOnTheSite(shops).keySet());
    }

    private void crawlMended() {
        for (Run newest : runs.newestOf(List.copyOf(edited))) {
            if (!newest.isOpen()) {
                crawl(newest.shop(), last -> last.outcome() == Outcome.FAILED);
                edited.remove(newest.shop());
            }
        }
    }

    private void tellIfManyLeft(List<ShopSettings> shops) {
        Set<String> staying = asOnTheSite(shops).keySet();
        List<String> left = known.stream()
                .map(ShopSettings::id)
                .filter(shop -> !staying.contains(shop))
                .toList();
        if (left.size() >= MANY_SHOPS) {
            String text = """
                    These are no longer crawled or shown on the site: %s
                    If you did not mean that, the file may have been cut short. Put them back, and they return with their history.""".formatted(PlainText.cut(String.join(", ", left), LONGEST_LIST));
            alerts.raise(new Alert("%d shops left the configuration".formatted(left.size()), text, null));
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
