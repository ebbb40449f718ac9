package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.NoAnswer;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.model.PlainText;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;

/** One run's way to the network, under all the fetching rules. For one thread. */
public final class Fetcher implements AutoCloseable {
    private static final int MAX_URL_IN_PROBLEM = 200;

    private final Origin home;
    private final Transport transport;
    private final Requests requests;
    private final Map<Origin, RobotsTxt> robots = new HashMap<>();

    /** Tells {@code onRequest} the status of every request that it makes, or 0 for one without an answer. */
    public Fetcher(URI shopUrl, CrawlSettings settings, String userAgent, Pacer pacer, IntConsumer onRequest) {
        home = Address.of(shopUrl)
                .orElseThrow(() -> new CutOff("the shop's url is not an http or https address"))
                .origin();
        transport = new Transport(new AddressRule(home.host()), userAgent, settings.timeout());
        requests = new Requests(home, settings, pacer, transport, onRequest);
    }

    /**
     * Asks for an address, with retries and redirects.
     *
     * @throws CutOff if the shop's robots.txt cannot be read, or an answer tells crawlers to go away
     * @throws OutOfRequests at the cap, which counts robots.txt, retries and redirects too
     */
    public Reply fetch(URI url) throws InterruptedException {
        Optional<Address> address = Address.of(url);
        if (address.isEmpty()) {
            String name = PlainText.oneLine(url.toString(), MAX_URL_IN_PROBLEM);
            return new Reply.Failed(Failure.FORBIDDEN, name + " is not an http or https address");
        }
        return Redirects.follow(address.get(), this::getIfAllowed).toReply(home);
    }

    /** The sitemaps that the shop's robots.txt names. Throws as {@link #fetch} does. */
    public List<URI> declaredSitemaps() throws InterruptedException {
        return robotsOf(home).sitemaps();
    }

    @Override
    public void close() {
        transport.close();
    }

    private Outcome getIfAllowed(Address address) throws InterruptedException {
        RobotsTxt rules = robotsOf(address.origin());
        Optional<NoAnswer> objection = rules.objection(address);
        return objection.isPresent() ? objection.get() : requests.get(address, rules.crawlDelay());
    }

    private RobotsTxt robotsOf(Origin origin) throws InterruptedException {
        RobotsTxt rules = robots.get(origin);
        if (rules == null) {
            Arrival arrival =
                    Redirects.follow(new Address(origin, RobotsTxt.PATH), hop -> requests.get(hop, Duration.ZERO));
            rules = RobotsTxt.from(arrival, home);
            robots.put(origin, rules);
        }
        Optional<String> closedBecause = rules.closedBecause();
        if (origin.equals(home) && closedBecause.isPresent()) {
            throw new CutOff("nothing was fetched because " + closedBecause.get());
        }
        return rules;
    }
}
