package io.pricemill.acceptance.faults;

import io.pricemill.acceptance.faults.checking.Evidence.Logged;
import io.pricemill.acceptance.faults.checking.Evidence.OfferRow;
import io.pricemill.model.Service;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads each event soon after it commits, and the site as it changes, so that what is wrong for only a while shows. */
final class Witness {
    private final Tables tables;
    private final URI site;
    private final Map<Service, Long> readUpTo = new EnumMap<>(Service.class);
    private final List<Logged> events = new ArrayList<>();
    private final List<List<OfferRow>> editions = new ArrayList<>();

    Witness(Tables tables, URI site) {
        this.tables = tables;
        this.site = site;
    }

    synchronized List<Logged> events() {
        return List.copyOf(events);
    }

    synchronized List<List<OfferRow>> editions() {
        return List.copyOf(editions);
    }

    synchronized void look() throws IOException, InterruptedException {
        readEvents();
        List<OfferRow> edition = LiveSite.offers(site);
        if (editions.isEmpty() || !edition.equals(editions.get(editions.size() - 1))) {
            editions.add(edition);
        }
    }

    private void readEvents() {
        for (Service service : Service.values()) {
            for (Logged event : tables.eventsAfter(readUpTo.getOrDefault(service, 0L), service)) {
                events.add(event);
                readUpTo.put(service, event.position());
            }
        }
    }
}
