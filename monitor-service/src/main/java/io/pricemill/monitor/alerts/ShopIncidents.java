package io.pricemill.monitor.alerts;

import io.pricemill.kit.events.EventLog;
import io.pricemill.model.events.MonitorEvent.IncidentCleared;
import io.pricemill.model.events.MonitorEvent.IncidentEnded;
import io.pricemill.model.events.MonitorEvent.IncidentNoted;
import java.time.Clock;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.stereotype.Component;

/** Opens and closes the incidents of shops. They come in crowds, so the {@link Announcer} gathers their messages. */
@Component
public class ShopIncidents {
    private final EventLog log;
    private final AlertBook book;
    private final Alerts alerts;
    private final Clock clock;

    ShopIncidents(EventLog log, AlertBook book, Alerts alerts, Clock clock) {
        this.log = log;
        this.book = book;
        this.alerts = alerts;
        this.clock = clock;
    }

    /** The open incidents of each shop that has any. */
    public Map<String, Set<ShopTrouble>> byShop() {
        Map<String, Set<ShopTrouble>> open = new TreeMap<>();
        for (Tracked each : book.tracked()) {
            if (each.isOpen() && each.shop().isPresent()) {
                open.computeIfAbsent(each.shop().get(), shop -> EnumSet.noneOf(ShopTrouble.class))
                        .add(each.trouble().orElseThrow());
            }
        }
        return open;
    }

    /** One that is open already only takes the new words, for its reminders. */
    public void open(String shop, ShopTrouble trouble, Alert alert) {
        String name = Tracked.nameOf(shop, trouble);
        log.transact(() -> {
            boolean known = book.tracked(name)
                    .filter(each -> each.isOpen() && each.alert().equals(alert))
                    .isPresent();
            if (!known) {
                log.append(new IncidentNoted(name, alert.title(), alert.text(), alert.command(), clock.instant()));
            }
        });
    }

    /** Closes it, if it is open, and has the operator told. */
    public void end(String shop, ShopTrouble trouble) {
        log.transact(() -> book.tracked(Tracked.nameOf(shop, trouble))
                .filter(Tracked::isOpen)
                .ifPresent(open -> log.append(new IncidentEnded(open.name(), clock.instant()))));
    }

    /** Closes it for another kind that takes its place. If its message was still waiting for more news, that goes now. */
    public void supersede(String shop, ShopTrouble trouble) {
        log.transact(() -> book.tracked(Tracked.nameOf(shop, trouble)).ifPresent(known -> {
            if (known.toldAt() == null) {
                alerts.raise(known.alert());
            }
            log.append(new IncidentCleared(known.name()));
        }));
    }

    /** Closes it without a word: the operator has dealt with it, or a new one of its kind takes its place. */
    public void drop(String shop, ShopTrouble trouble) {
        log.transact(() -> book.tracked(Tracked.nameOf(shop, trouble))
                .ifPresent(known -> log.append(new IncidentCleared(known.name()))));
    }
}
