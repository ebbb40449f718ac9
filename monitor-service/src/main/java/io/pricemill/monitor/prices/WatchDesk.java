package io.pricemill.monitor.prices;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.WatchForm;
import io.pricemill.model.PlainText;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent;
import io.pricemill.model.events.MonitorEvent.WatchAdded;
import io.pricemill.model.events.MonitorEvent.WatchRemoved;
import io.pricemill.model.events.MonitorEvent.WatchesForgotten;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.monitor.prices.rules.Watchlist;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Lists, adds and removes price watches. It needs only the database. A refusal is a {@link UsageException}. */
@Component
public class WatchDesk {
    public static final int MOST_STORED = 1_000;
    private static final int LONGEST_NAME_QUOTED = 120;

    private final EventLog log;
    private final WatchBook book;
    private final Settings settings;

    WatchDesk(EventLog log, WatchBook book, Settings settings) {
        this.log = log;
        this.book = book;
        this.settings = settings;
    }

    /** For a command, which so reaches a monitor in any process. */
    public static WatchDesk on(DataSource monitorSchema, Settings settings, Clock clock) {
        var book = new WatchBook(JdbcClient.create(monitorSchema));
        Projection views = event -> book.apply((MonitorEvent.OfWatches) event);
        return new WatchDesk(new EventLog(Service.MONITOR, monitorSchema, views, clock), book, settings);
    }

    /** The configured ones in their order, and then the stored ones by name. */
    public List<ListedWatch> list() {
        return Stream.concat(settings.alerts().watches().stream(), book.stored().stream())
                .map(this::listed)
                .toList();
    }

    /** A refusal has a line for each mistake. */
    public ListedWatch add(WatchForm form) {
        PriceWatch watch = form.read().storedAs(UUID.randomUUID().toString());
        return log.decide(() -> {
            List<PriceWatch> stored = book.stored();
            if (named(watch.name(), stored).isPresent() || isConfigured(watch.name())) {
                throw new UsageException(
                        "There is a watch named \"%s\" already. Give this one another name.".formatted(watch.name()));
            }
            if (stored.size() >= MOST_STORED) {
                throw new UsageException("There are %d stored watches already, which is the limit. Remove one first."
                        .formatted(MOST_STORED));
            }
            log.append(new WatchAdded(watch));
            return listed(watch);
        });
    }

    /** What the watch remembers goes with it. */
    public ListedWatch remove(String name) {
        String wanted = PlainText.oneLine(name, LONGEST_NAME_QUOTED);
        return log.decide(() -> {
            PriceWatch watch = named(wanted, book.stored()).orElseThrow(() -> notStored(wanted));
            String id = Watchlist.keyOf(watch);
            log.append(new WatchRemoved(id));
            log.append(new WatchesForgotten(List.of(id)));
            return listed(watch);
        });
    }

    private UsageException notStored(String name) {
        String message = isConfigured(name)
                ? "The watch \"%s\" is in the configuration. Remove it there, and start Pricemill again."
                : "There is no watch named \"%s\". watch list shows them.";
        return new UsageException(message.formatted(name));
    }

    private boolean isConfigured(String name) {
        return named(name, settings.alerts().watches()).isPresent();
    }

    private static Optional<PriceWatch> named(String name, List<PriceWatch> watches) {
        return watches.stream()
                .filter(watch -> watch.name().equalsIgnoreCase(name))
                .findFirst();
    }

    private ListedWatch listed(PriceWatch watch) {
        return new ListedWatch(
                watch.name(), WatchSentence.of(watch, settings.site().currency()), watch.id() == null);
    }
}
