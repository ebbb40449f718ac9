package io.pricemill.monitor.schedule;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.runs.Runs;
import java.time.Duration;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Polls for shops that are due. A shop that was never crawled is due at once. */
@Component
class Scheduler implements Task {
    private final Installation installation;
    private final Schedule schedule;
    private final Requests requests;
    private final Runs runs;
    private boolean starting = true;

    Scheduler(Installation installation, Requests requests, Runs runs) {
        this.installation = installation;
        this.schedule = new Schedule(installation.settings().schedule());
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
        Instant now = installation.clock().instant();
        for (ShopSettings shop : installation.settings().shops()) {
            requests.crawl(shop.id(), Cause.SCHEDULE, last -> schedule.isDue(requireNonNull(last.finishedAt()), now));
        }
    }
}
