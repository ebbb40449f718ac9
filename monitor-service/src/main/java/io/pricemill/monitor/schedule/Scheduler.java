package io.pricemill.monitor.schedule;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.work.Task;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.runs.Runs;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Asks for each crawl that its {@link Standing} calls for: at a slot, to heal a shop, or to replace an interrupted run. */
@Component
class Scheduler implements Task {
    private final Installation installation;
    private final LiveSettings settings;
    private final EventLog log;
    private final Agenda agenda;
    private final Requests requests;
    private final Runs runs;
    private boolean starting = true;

    Scheduler(
            Installation installation,
            LiveSettings settings,
            EventLog log,
            Agenda agenda,
            Requests requests,
            Runs runs) {
        this.installation = installation;
        this.settings = settings;
        this.log = log;
        this.agenda = agenda;
        this.requests = requests;
        this.runs = runs;
    }

    @Override
    public String name() {
        return "scheduling crawls";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public void run() {
        if (installation.mode() != Installation.Mode.SCHEDULED) {
            return;
        }
        // The configuration or the site's folder may have changed while nothing ran.
        if (starting && runs.anyApplied()) {
            requests.publish();
        }
        starting = false;
        // In one transaction, so that no shop's failure is announced before the others are under way.
        log.transact(this::requestDueCrawls);
    }

    private void requestDueCrawls() {
        Instant now = installation.clock().instant();
        for (Standing standing : agenda.standings(settings.current())) {
            NextCrawl next = standing.nextCrawl(now);
            if (!next.at().isAfter(now)) {
                requests.crawl(standing.shop().id(), next.cause(), newest -> true);
            }
        }
    }
}
