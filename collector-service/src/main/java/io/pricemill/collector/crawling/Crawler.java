package io.pricemill.collector.crawling;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.collector.fetching.Fetcher;
import io.pricemill.collector.fetching.ImageFetcher;
import io.pricemill.collector.fetching.Pacer;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Platforms;
import io.pricemill.platforms.recipes.Recipes;
import java.net.URI;
import java.time.Clock;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Crawls shops side by side, each on its caller's thread. A process needs one, because it keeps each origin's pace. */
public final class Crawler implements AutoCloseable {
    private final String userAgent;
    private final Clock clock;
    private final Pacer pacer;
    private final Set<Thread> crawling = new HashSet<>();
    private final ListMemory memoryForLists =
            new ListMemory(Runtime.getRuntime().maxMemory() / 4);
    private boolean closed;

    public Crawler(String version, String contact) {
        this(version, contact, Clock.systemUTC());
    }

    public Crawler(String version, String contact, Clock clock) {
        this(version, contact, clock, new Pacer());
    }

    public Crawler(String version, String contact, Clock clock, Pacer pacer) {
        this.pacer = pacer;
        this.clock = clock;
        userAgent = "Pricemill/" + version + " (+" + contact + ")";
    }

    /**
     * Makes one run. Whatever the shop does wrong is in the result.
     *
     * @throws InterruptedException if the thread is interrupted or the crawler closed; the run then has no result
     */
    public CrawlResult crawl(ShopSettings shop, ShopMemory memory, CrawlListener listener) throws InterruptedException {
        enter();
        try (var fetcher = new Fetcher(shop, userAgent, pacer, clock, listener::requested).sharingHeap();
                var share = memoryForLists.share()) {
            fetcher.tellWaitsTo(listener);
            if (!shop.crawl().allows(clock.instant())) {
                throw new CutOff("nothing was fetched because it is outside the shop's crawl hours ("
                        + shop.crawl().hours() + ")");
            }
            var crawl = new ShopCrawl(shop, fetcher, memory, clock, listener, share);
            CrawlResult result = run(shop, memory, crawl);
            stopIfAsked();
            return result;
        } catch (CutOff e) {
            stopIfAsked();
            return new CrawlResult(null, e.getMessage());
        } catch (Interrupted e) {
            throw stopped();
        } finally {
            leave();
        }
    }

    /** For an address that is no shop's, under the same name and rules. */
    public Fetcher fetcherFor(URI address, CrawlSettings settings) {
        return new Fetcher(address, settings, userAgent, pacer, status -> {}).sharingHeap();
    }

    /** It keeps the same pace at each origin as the crawls. The caller closes it. */
    public ImageFetcher imageFetcher(ShopSettings shop) {
        return new ImageFetcher(shop, userAgent, pacer, clock);
    }

    /** Interrupts every run, and refuses later ones. It does not wait for them to end. */
    @Override
    public synchronized void close() {
        closed = true;
        crawling.forEach(Thread::interrupt);
    }

    /** Throws {@link CutOff} only while there is no platform to name in a result. */
    private static CrawlResult run(ShopSettings shop, ShopMemory memory, ShopCrawl crawl) {
        Optional<Platform> configured = Optional.ofNullable(shop.platform()).map(name -> named(name, shop));
        Optional<Platform> remembered = Optional.ofNullable(memory.platform()).flatMap(Platforms::named);
        Platform platform = configured.or(() -> remembered).orElseGet(() -> Platforms.detect(crawl));
        try {
            platform.list(crawl);
            return new CrawlResult(platform.name(), null);
        } catch (CutOff e) {
            String reason = requireNonNullElse(e.getMessage(), "the run was cut off");
            if (configured.isEmpty() && remembered.isPresent() && crawl.wasAnswered() && !crawl.emittedAny()) {
                reason += ". If the shop has moved from " + platform.name() + ", set `platform:` in its configuration";
            }
            return new CrawlResult(platform.name(), reason);
        }
    }

    private static Platform named(String name, ShopSettings shop) {
        return Recipes.platform(name, shop.recipe())
                .orElseThrow(() ->
                        new CutOff("the platform " + name + " is none of " + String.join(", ", Platforms.names())));
    }

    private synchronized void enter() throws InterruptedException {
        stopIfAsked();
        crawling.add(Thread.currentThread());
    }

    private synchronized void leave() {
        crawling.remove(Thread.currentThread());
    }

    private synchronized void stopIfAsked() throws InterruptedException {
        if (Thread.interrupted() || closed) {
            throw stopped();
        }
    }

    private static InterruptedException stopped() {
        return new InterruptedException("The crawl was stopped");
    }
}
