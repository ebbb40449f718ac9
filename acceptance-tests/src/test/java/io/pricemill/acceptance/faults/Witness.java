package io.pricemill.acceptance.faults;

import io.pricemill.acceptance.faults.checking.Evidence.Logged;
import io.pricemill.model.Service;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads each event once, soon after it commits, so that a later change shows. */
final class Witness {
    private final Tables tables;
    private final Map<Service, Long> readUpTo = new EnumMap<>(Service.class);
    private final List<Logged> events = new ArrayList<>();

    Witness(Tables tables) {
        this.tables = tables;
    }

    synchronized List<Logged> events() {
        return List.copyOf(events);
    }

    synchronized void look() {
        for (Service service : Service.values()) {
            for (Logged event : tables.eventsAfter(readUpTo.getOrDefault(service, 0L), service)) {
                events.add(event);
                readUpTo.put(service, event.position());
            }
        }
    }
}
