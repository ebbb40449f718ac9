package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.Answer;
import io.pricemill.collector.fetching.Outcome.NoAnswer;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.PlainText;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run's way to the network, under all the fetching rules. For one thread. */
public final class Fetcher implements AutoCloseable {
    private static final int MAX_URL_IN_PROBLEM = 200;
    private static final int NOT_MODIFIED = 304;
    private static final int MAX_PAGE_MIB = 64;

    private final Origin home;
    private final Transport transport;
    private final Requests requests;
    private final Map<Origin, RobotsTxt> robots = new HashMap<>();

    /** Tells {@code onRequest} the status of every request that it makes, or 0 for one without an answer. */
    public Fetcher(URI shopUrl, CrawlSettings settings, String userAgent, Pacer pacer, IntConsumer onRequest) {
        this(List.of(shopUrl), settings, userAgent, pacer, Clock.systemUTC(), onRequest, MAX_PAGE_MIB);
    }

    /** For a configured shop, whose feed may be on another host than its url. */
    public Fetcher(ShopSettings shop, String userAgent, Pacer pacer, Clock clock, IntConsumer onRequest) {
        this(shop, userAgent, pacer, clock, onRequest, MAX_PAGE_MIB);
    }

    Fetcher(ShopSettings shop, String userAgent, Pacer pacer, Clock clock, IntConsumer onRequest, int maxMebibytes) {
        this(List.of(shop.entry(), shop.url()), shop.crawl(), userAgent, pacer, clock, onRequest, maxMebibytes);
    }

    /** The run starts at the first of the configured addresses. */
    private Fetcher(
            List<URI> configured,
            CrawlSettings settings,
            String userAgent,
            Pacer pacer,
            Clock clock,
            IntConsumer onRequest,
            int maxMebibytes) {
        home = originOf(configured.get(0));
        Set<String> hosts = configured.stream().map(url -> originOf(url).host()).collect(Collectors.toSet());
        transport = new Transport(new AddressRule(hosts), userAgent, settings.timeout(), maxMebibytes);
        requests = new Requests(home, settings, pacer, transport, clock, onRequest);
    }

    private static Origin originOf(URI configured) {
        return Address.of(configured)
                .orElseThrow(() -> new CutOff("the shop's url is not an http or https address"))
                .origin();
    }

    /**
     * Asks for an address, with retries and redirects.
     *
     * @throws CutOff if the shop's robots.txt cannot be read, or an answer tells crawlers to go away
     * @throws OutOfRequests outside the crawl hours, and at the cap, which counts robots.txt, retries and redirects too
     */
    public Reply fetch(URI url) throws InterruptedException {
        return fetchIfChanged(url, null).orElseThrow();
    }

    /** Like {@link #fetch}, but empty if the shop answers that the page is still as {@code held} describes it. */
    public Optional<Reply> fetchIfChanged(URI url, @Nullable Validators held) throws InterruptedException {
        Optional<Address> address = Address.of(url);
        if (address.isEmpty()) {
            String name = PlainText.oneLine(url.toString(), MAX_URL_IN_PROBLEM);
            return Optional.of(new Reply.Failed(Failure.FORBIDDEN, name + " is not an http or https address"));
        }
        Arrival arrival = Redirects.follow(address.get(), hop -> getIfAllowed(hop, conditions(held, hop)));
        boolean unchanged = arrival.outcome() instanceof Answer answer
                && answer.status() == NOT_MODIFIED
                && !conditions(held, arrival.reached()).isEmpty();
        return unchanged ? Optional.empty() : Optional.of(arrival.toReply(home));
    }

    /** Like {@link #fetch}, for a caller that tells more kinds of failure apart. */
    Arrival arrive(Address address) throws InterruptedException {
        return Redirects.follow(address, hop -> getIfAllowed(hop, Map.of()));
    }

    public void tellWaitsTo(WaitListener listener) {
        requests.tellWaitsTo(listener);
    }

    /** Makes each large answer wait for its turn in the heap, which lasts until the next request or the close. */
    public Fetcher sharingHeap() {
        requests.shareHeap();
        return this;
    }

    Origin home() {
        return home;
    }

    /** Whether a robots.txt that this run has read forbids the address. It makes no request. */
    public boolean isKnownToForbid(URI url) {
        return Address.of(url)
                .flatMap(address ->
                        Optional.ofNullable(robots.get(address.origin())).flatMap(rules -> rules.objection(address)))
                .isPresent();
    }

    /** The sitemaps that the shop's robots.txt names. Throws as {@link #fetch} does. */
    public List<URI> declaredSitemaps() throws InterruptedException {
        return robotsOf(home).sitemaps();
    }

    /** The Crawl-delay in the shop's robots.txt; zero if it has none. Throws as {@link #fetch} does. */
    public Duration crawlDelay() throws InterruptedException {
        return robotsOf(home).crawlDelay();
    }

    @Override
    public void close() {
        requests.leaveRoom();
        transport.close();
    }

    private static Map<String, String> conditions(@Nullable Validators held, Address address) {
        return held == null ? Map.of() : held.conditionsFor(address);
    }

    private Outcome getIfAllowed(Address address, Map<String, String> conditions) throws InterruptedException {
        RobotsTxt rules = robotsOf(address.origin());
        Optional<NoAnswer> objection = rules.objection(address);
        return objection.isPresent() ? objection.get() : requests.get(address, conditions, rules.crawlDelay());
    }

    private RobotsTxt robotsOf(Origin origin) throws InterruptedException {
        RobotsTxt rules = robots.get(origin);
        if (rules == null) {
            Arrival arrival = Redirects.follow(
                    new Address(origin, RobotsTxt.PATH), hop -> requests.get(hop, Map.of(), Duration.ZERO));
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
