package io.pricemill.collector.rates;

import io.pricemill.collector.crawling.Crawler;
import io.pricemill.collector.fetching.Fetcher;
import io.pricemill.collector.fetching.OutOfRequests;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Task;
import io.pricemill.model.PlainText;
import io.pricemill.model.events.RatesEvent;
import io.pricemill.model.events.RatesEvent.RatesFetched;
import io.pricemill.model.events.RatesEvent.RatesNotFetched;
import io.pricemill.model.events.RatesEvent.RatesQueued;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Fetches the ECB's file when it is asked for, on a thread that no crawl waits for. */
@Component
class RateFetching implements Task {
    /** The real file has under 2 KiB. */
    private static final int MOST_KIB = 64;

    private static final int LONGEST_PROBLEM = 500;

    /** Less patient than with a shop, because a command may be waiting to publish. */
    private static final CrawlSettings MANNERS =
            new CrawlSettings(Duration.ZERO, List.of(Duration.ofSeconds(1)), 20, Duration.ofSeconds(10));

    private final EventLog log;
    private final Crawler crawler;
    private final @Nullable URI address;
    private final Clock clock;

    RateFetching(EventLog log, Crawler crawler, Settings settings, Clock clock) {
        this.log = log;
        this.crawler = crawler;
        this.address = settings.rates().ecb();
        this.clock = clock;
    }

    @Override
    public String name() {
        return "fetching exchange rates";
    }

    /** Only for a request that another collector took and left. Its own wake it. */
    @Override
    public Duration interval() {
        return Duration.ofMinutes(5);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() throws InterruptedException {
        Optional<RatesEvent> waiting = waiting();
        if (waiting.isEmpty()) {
            return;
        }
        RatesEvent outcome = fetch(waiting.get().request());
        log.transact(() -> {
            // Another collector may have answered meanwhile.
            if (waiting().equals(waiting)) {
                log.append(outcome);
            }
        });
    }

    private Optional<RatesEvent> waiting() {
        return log.newest(RatesEvent.STREAM, RatesEvent.class).filter(RatesQueued.class::isInstance);
    }

    private RatesEvent fetch(long request) throws InterruptedException {
        if (address == null) {
            return failure(request, "rates.ecb is off in the collector's configuration");
        }
        try (Fetcher fetcher = crawler.fetcherFor(address, MANNERS)) {
            Reply reply = fetcher.fetch(address);
            if (reply instanceof Reply.Failed failed) {
                return failure(request, failed.problem());
            }
            byte[] file = ((Reply.Answered) reply).document().body();
            return file.length > MOST_KIB * 1024
                    ? failure(request, "the file is larger than " + MOST_KIB + " KiB")
                    : new RatesFetched(request, clock.instant(), file);
        } catch (CutOff | OutOfRequests e) {
            return failure(request, String.valueOf(e.getMessage()));
        }
    }

    private RatesNotFetched failure(long request, String problem) {
        return new RatesNotFetched(request, PlainText.oneLine(problem, LONGEST_PROBLEM));
    }
}
