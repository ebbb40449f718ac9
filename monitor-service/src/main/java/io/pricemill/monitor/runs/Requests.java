package io.pricemill.monitor.runs;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.rebuild.ViewBehind;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.MonitorEvent.AcceptRequested;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.CrawlRequested;
import io.pricemill.model.events.MonitorEvent.PublishRequested;
import io.pricemill.model.events.MonitorEvent.RetryRequested;
import io.pricemill.model.events.MonitorEvent.RollbackRequested;
import io.pricemill.monitor.site.Publications;
import java.time.Clock;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/** Everything that the monitor asks of the other services. */
@Component
public class Requests {
    private final EventLog log;
    private final Runs runs;
    private final Publications publications;
    private final Clock clock;

    public Requests(EventLog log, Runs runs, Publications publications, Clock clock) {
        this.log = log;
        this.runs = runs;
        this.publications = publications;
        this.clock = clock;
    }

    /** Asks for a crawl, if the shop has no run yet or its newest is closed and calls for another. */
    public void crawl(String shop, Cause cause, Predicate<Run> callsForAnother) {
        log.transact(() -> {
            if (runs.newest(shop)
                    .map(run -> !run.isOpen() && callsForAnother.test(run))
                    .orElse(true)) {
                log.append(new CrawlRequested(shop, nextRun(), cause, clock.instant()));
            }
        });
    }

    /** As {@link #crawl}, for several shops at once: none can end before the last is asked for. */
    public void crawlTogether(List<String> shops, Cause cause, Predicate<Run> callsForAnother) {
        log.transact(() -> shops.forEach(shop -> crawl(shop, cause, callsForAnother)));
    }

    /** Has every service try its parked records now. */
    public void retryParked() {
        log.append(new RetryRequested(clock.instant()));
    }

    public void accept(Run held) {
        log.append(new AcceptRequested(held.shop(), held.number()));
    }

    /** Asks for a publication, and returns the request's number. */
    public long publish() {
        return askPublisher(PublishRequested::new);
    }

    /** Asks for an earlier build to be restored, and returns the request's number. */
    public long rollBackTo(String build) {
        return askPublisher(request -> new RollbackRequested(request, build));
    }

    private long nextRun() {
        long next = runs.nextNumber();
        if (log.newest(CrawlRequested.class).filter(last -> last.run() >= next).isPresent()) {
            throw new ViewBehind("monitor.runs", "run " + next);
        }
        return next;
    }

    private long askPublisher(LongFunction<Event> numbered) {
        return log.decide(() -> {
            long request = publications.state().requested() + 1;
            log.append(numbered.apply(request));
            return request;
        });
    }
}
