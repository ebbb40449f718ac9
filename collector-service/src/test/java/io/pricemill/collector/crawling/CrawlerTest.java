package io.pricemill.collector.crawling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Platforms;
import io.pricemill.platforms.Reading;
import io.pricemill.simulator.demo.DemoMarket;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class CrawlerTest {
    private static final Duration FOR_EVER = Duration.ofMinutes(10);
    private static final ShopMemory WAS_WOOCOMMERCE = new ShopMemory("woocommerce", Map.of());

    @AutoClose
    private final Crawler crawler = new Crawler("1.2", "mailto:ops@example.com");

    @AutoClose
    private final SimulatedShop shop = SimulatedShop.shopify(Items.numbered(500));

    private final List<Page> pages = new ArrayList<>();
    private final CountDownLatch answered = new CountDownLatch(1);
    private Consumer<Page> onPage = pages::add;
    private Duration delay = Duration.ZERO;

    @Test
    void detectsAndReadsEveryShopOfTheDemo() throws InterruptedException {
        try (var market = new DemoMarket()) {
            for (DemoMarket.Shop demoShop : market.shops()) {
                pages.clear();

                assertThat(crawl(demoShop.url(), null, ShopMemory.NONE))
                        .isEqualTo(new CrawlResult(demoShop.platform(), null));
                assertThat(readings()).flatExtracting(Reading::malformed).isEmpty();
                assertThat(readings().stream().flatMap(reading -> reading.listings().stream()))
                        .hasSizeGreaterThan(15)
                        .allMatch(listing -> !listing.offers().isEmpty() && !listing.standIn());
            }
        }
    }

    @Test
    void shortPagesDoNotEndAListAndARepeatedOneDoes() throws InterruptedException {
        shop.pageSizes(211, 235).repeatLastPage();

        assertThat(crawl(shop.url(), null, ShopMemory.NONE).cutOff()).isNull();
        assertThat(readings()).flatExtracting(Reading::listings).hasSize(500);
    }

    @Test
    void everyRequestNamesPricemillAndTheOperator() throws InterruptedException {
        crawl(shop.url(), null, ShopMemory.NONE);

        assertThat(shop.requests())
                .extracting(request -> request.header("User-Agent").orElseThrow())
                .containsOnly("Pricemill/1.2 (+mailto:ops@example.com)");
    }

    @Test
    void theConfiguredPlatformWinsOverTheRememberedOne() throws InterruptedException {
        assertThat(crawl(shop.url(), "shopify", WAS_WOOCOMMERCE)).isEqualTo(new CrawlResult("shopify", null));
    }

    @Test
    void aRememberedPlatformThatYieldsNothingPointsToTheSetting() throws InterruptedException {
        CrawlResult result = crawl(shop.url(), null, WAS_WOOCOMMERCE);

        assertThat(result.platform()).isEqualTo("woocommerce");
        assertThat(result.cutOff()).contains("moved from woocommerce, set `platform:`");
    }

    @Test
    void aBlockInMidListKeepsTheEarlierPagesAndDoesNotDoubtThePlatform() throws InterruptedException {
        shop.intercept(
                request -> request.number("page").filter(page -> page > 1).map(page -> Response.status(403)));
        CrawlResult result = crawl(shop.url(), null, new ShopMemory("shopify", Map.of()));

        assertThat(result.cutOff()).contains("answered 403").doesNotContain("platform:");
        assertThat(pages).hasSize(1);
    }

    @Test
    void aShopThatCannotBeDetectedHasNoPlatform() throws InterruptedException {
        shop.intercept("/robots.txt", Response.status(503));

        assertThat(crawl(shop.url(), null, ShopMemory.NONE))
                .isEqualTo(new CrawlResult(null, "nothing was fetched because /robots.txt answered 503"));
    }

    @Test
    void theListenersExceptionReachesTheCallerUntouched() {
        var failure = new IllegalStateException("The broker is away");
        onPage = page -> {
            throw failure;
        };

        assertThatThrownBy(() -> crawl(shop.url(), null, ShopMemory.NONE)).isSameAs(failure);
    }

    @Test
    void anInterruptEndsAWait() throws InterruptedException {
        delay = FOR_EVER;
        var run = new FutureTask<>(() -> crawl(shop.url(), null, ShopMemory.NONE));
        var thread = new Thread(run);
        thread.start();
        answered.await();
        thread.interrupt();

        assertThatThrownBy(run::get).hasCauseInstanceOf(InterruptedException.class);
    }

    @Test
    void closingEndsAStalledReadAndRefusesLaterRuns() {
        shop.intercept(request -> {
            crawler.close();
            return Optional.of(Response.stall());
        });

        assertThatThrownBy(() -> crawl(shop.url(), null, ShopMemory.NONE)).isInstanceOf(InterruptedException.class);
        assertThatThrownBy(() -> crawl(shop.url(), null, ShopMemory.NONE)).isInstanceOf(InterruptedException.class);
        assertThat(shop.requests()).hasSize(1);
    }

    private CrawlResult crawl(URI url, @Nullable String platform, ShopMemory memory) throws InterruptedException {
        var crawl = new CrawlSettings(delay, List.of(), 1000, FOR_EVER);
        var settings = new ShopSettings("alder", url, platform, null, crawl, GateSettings.DEFAULTS);
        return crawler.crawl(settings, memory, new CrawlListener() {
            @Override
            public void page(Page page) {
                onPage.accept(page);
            }

            @Override
            public void requested(int status) {
                answered.countDown();
            }
        });
    }

    private List<Reading> readings() {
        return pages.stream().map(page -> platformOf(page).read(page)).toList();
    }

    private static Platform platformOf(Page page) {
        return Platforms.named(page.platform()).orElseThrow();
    }
}
