package io.pricemill.monitor.schedule;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.work.Task;
import io.pricemill.monitor.alerts.Announcer;
import io.pricemill.monitor.alerts.Prospect;
import io.pricemill.monitor.alerts.ShopIncidents;
import io.pricemill.monitor.alerts.ShopTrouble;
import io.pricemill.monitor.runs.Run;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** Keeps the shops' incidents in step with the time and with the operator's decisions, and has them announced. */
@Component
public class ShopWatch implements Task {
    /** After a start or a sleep, a run from before is replaced within this time, and is no news. */
    private static final Duration SECOND_LOOK = Duration.ofMinutes(5);

    private final Installation installation;
    private final LiveSettings settings;
    private final EventLog log;
    private final Agenda agenda;
    private final ShopIncidents incidents;
    private final Announcer announcer;
    /** When each open run was first found overdue. */
    private final Map<Long, Instant> overdueSince = new ConcurrentHashMap<>();

    ShopWatch(
            Installation installation,
            LiveSettings settings,
            EventLog log,
            Agenda agenda,
            ShopIncidents incidents,
            Announcer announcer) {
        this.installation = installation;
        this.settings = settings;
        this.log = log;
        this.agenda = agenda;
        this.incidents = incidents;
        this.announcer = announcer;
    }

    @Override
    public String name() {
        return "watching the shops";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public void run() {
        log.transact(() -> {
            Instant now = now();
            List<Prospect> prospects = review(now);
            announcer.tellNews(prospects, now);
            // A command reminds at its end, when its crawls have shown what is still wrong.
            if (isScheduled()) {
                announcer.remind(prospects, now);
            }
        });
    }

    /** For a command that is about to exit: nothing waits for more news. */
    public void tellEverything() {
        log.transact(() -> {
            Instant now = now();
            review(now);
            announcer.tellNews(List.of(), now);
            announcer.remindBeforeExit(now);
        });
    }

    private List<Prospect> review(Instant now) {
        Map<String, Set<ShopTrouble>> open = new HashMap<>(incidents.byShop());
        List<Prospect> prospects = new ArrayList<>();
        for (Standing standing : agenda.standings(settings.current())) {
            Set<ShopTrouble> troubles =
                    requireNonNullElse(open.remove(standing.shop().id()), Set.of());
            prospects.add(review(standing, troubles, now));
        }
        // Those that are left are paused, or no longer configured.
        open.forEach((shop, troubles) -> troubles.forEach(trouble -> incidents.drop(shop, trouble)));
        return prospects;
    }

    private Prospect review(Standing standing, Set<ShopTrouble> open, Instant now) {
        String shop = standing.shop().id();
        if (open.contains(ShopTrouble.HELD) && standing.isDismissed()) {
            incidents.drop(shop, ShopTrouble.HELD);
        }
        reviewAge(standing, open, now);
        reviewOpenRun(standing, open.contains(ShopTrouble.STUCK), now);

        boolean crawling =
                standing.openRun().isPresent() && standing.stuckRun(now).isEmpty();
        if (!isScheduled()) {
            return new Prospect(shop, crawling, null, null);
        }
        return new Prospect(
                shop, crawling, standing.nextCrawl(now).at(), standing.staleAt().orElse(null));
    }

    private void reviewAge(Standing standing, Set<ShopTrouble> open, Instant now) {
        String shop = standing.shop().id();
        boolean stale = standing.staleAt().filter(at -> !now.isBefore(at)).isPresent();
        // A shop that was just resumed has no incident, and first gets another crawl.
        boolean stillInTrouble = !open.isEmpty() || standing.isDismissed();
        // Where only commands crawl, nothing has tried to heal the shop.
        if (stale && stillInTrouble && isScheduled()) {
            incidents.open(shop, ShopTrouble.STALE, ShopAlerts.stale(standing, installation.commands()));
        } else if (!stale && open.contains(ShopTrouble.STALE)) {
            incidents.end(shop, ShopTrouble.STALE);
        }
    }

    private void reviewOpenRun(Standing standing, boolean isOpen, Instant now) {
        String shop = standing.shop().id();
        Optional<Run> stuck = standing.stuckRun(now);
        if (stuck.isEmpty()) {
            standing.runs().forEach(run -> overdueSince.remove(run.number()));
            if (isOpen) {
                incidents.end(shop, ShopTrouble.STUCK);
            }
            return;
        }
        Instant firstSeen = overdueSince.computeIfAbsent(stuck.get().number(), run -> now);
        if (!now.isBefore(firstSeen.plus(SECOND_LOOK))) {
            incidents.open(shop, ShopTrouble.STUCK, ShopAlerts.stuck(standing, stuck.get()));
        }
    }

    private boolean isScheduled() {
        return installation.mode() == Installation.Mode.SCHEDULED;
    }

    /** No finer than the database keeps it. */
    private Instant now() {
        return installation.clock().instant().truncatedTo(ChronoUnit.MICROS);
    }
}
