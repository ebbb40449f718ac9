package io.pricemill.collector.crawling;

import static io.pricemill.model.pages.PageState.DEFERRED;
import static io.pricemill.model.pages.PageState.FAILED;
import static io.pricemill.model.pages.PageState.FETCHED;
import static io.pricemill.model.pages.PageState.GONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.collector.fetching.Fetcher;
import io.pricemill.collector.fetching.Pacer;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.SimulatedShop;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ShopCrawlTest {
    private static final int AMPLE = 100;

    /** Answers any address with the status that its query names. */
    @AutoClose
    private final SimulatedShop shop = SimulatedShop.sitemap(List.of())
            .intercept(request -> request.number("status").map(Response::status));

    private final List<Page> pages = new ArrayList<>();
    private final List<Fetcher> fetchers = new ArrayList<>();

    @AfterEach
    void closeFetchers() {
        fetchers.forEach(Fetcher::close);
    }

    @Test
    void aPeekedReplyServesExactlyOneFetch() {
        ShopCrawl crawl = crawl(AMPLE, Map.of());
        crawl.peek(url("/"));
        crawl.peek(url("/"));
        crawl.fetch(url("/"));
        assertThat(shop.requests()).extracting(Request::target).containsExactly("/robots.txt", "/");

        crawl.fetch(url("/"));
        assertThat(shop.requests()).hasSize(3);
    }

    @Test
    void theCapCutsAListOff() {
        ShopCrawl crawl = crawl(2, Map.of());
        crawl.fetch(url("/"));

        assertThatThrownBy(() -> crawl.fetch(url("/")))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("max-requests");
        assertThat(shop.requests()).hasSize(2);
    }

    @Test
    void aFailingProductPageCostsOnlyItself() {
        crawl(AMPLE, Map.of()).visit("sitemap", answering(403, 404, 410, 500, 200));

        assertThat(pages).extracting(Page::state).containsExactly(FAILED, GONE, GONE, FAILED, FETCHED);
        assertThat(pages.get(0).problem()).isEqualTo("/0?status=403 answered 403");
    }

    @Test
    void newAndLongestUnreadPagesGoFirstAndTheCapDefersTheRest() {
        List<URI> listed = answering(200, 200, 200, 200);
        List<String> urls = listed.stream().map(URI::toString).toList();
        crawl(3, Map.of(urls.get(0), 9L, urls.get(1), 8L, urls.get(2), 7L)).visit("sitemap", listed);

        assertThat(pages)
                .extracting(Page::url, Page::state)
                .containsExactly(
                        tuple(urls.get(3), FETCHED),
                        tuple(urls.get(2), FETCHED),
                        tuple(urls.get(1), DEFERRED),
                        tuple(urls.get(0), DEFERRED));
    }

    @Test
    void aPageIsVisitedOnceAndKeepsTheAddressUnderWhichItIsListed() {
        shop.intercept("/old", Response.redirect("/new?status=200"));
        crawl(AMPLE, Map.of()).visit("sitemap", urls("/old", "/old"));

        assertThat(pages)
                .extracting(Page::url, page -> page.document().url())
                .containsExactly(tuple(shop.url() + "/old", shop.url() + "/new?status=200"));
    }

    @Test
    void forbiddenPagesAreLeftOutOnBothSidesOfTheCap() {
        crawl(2, Map.of()).visit("sitemap", urls("/basket/1", "/a?status=200", "/b?status=200", "/basket/2"));

        assertThat(pages).extracting(Page::state).containsExactly(FETCHED, DEFERRED);
    }

    @Test
    void aRunWhosePagesAreAllForbiddenIsCutOff() {
        assertThatThrownBy(() -> crawl(AMPLE, Map.of()).visit("sitemap", urls("/basket/1", "/basket/2")))
                .isInstanceOf(CutOff.class)
                .hasMessageContainingAll("every product page is forbidden", "robots.txt");
    }

    @Test
    void sixFailuresInARowCutTheRunOffAndASuccessResetsTheCount() {
        List<URI> listed = answering(403, 403, 403, 403, 403, 200, 403, 403, 403, 403, 403, 503, 200);

        assertThatThrownBy(() -> crawl(AMPLE, Map.of()).visit("sitemap", listed))
                .isInstanceOf(CutOff.class)
                .hasMessageContainingAll("6 product pages in a row", "answered 503");
        assertThat(pages).hasSize(12);
    }

    @Test
    void gonePagesAreNotFailures() {
        crawl(AMPLE, Map.of()).visit("sitemap", answering(404, 404, 404, 404, 404, 404, 404));

        assertThat(pages).hasSize(7).extracting(Page::state).containsOnly(GONE);
    }

    @Test
    void tenFailedDetailsInARowSkipOnlyTheDetails() {
        ShopCrawl crawl = crawl(AMPLE, Map.of());
        answering(500, 500, 200).forEach(crawl::fetchDetail);
        answering(500, 500, 500, 500, 500, 500, 500, 500, 500, 403).forEach(crawl::fetchDetail);
        assertThat(shop.requests()).hasSize(1 + 13);

        assertThat(crawl.fetchDetail(url("/?status=200"))).isInstanceOf(Reply.Failed.class);
        assertThat(shop.requests()).hasSize(1 + 13);
        assertThat(crawl.fetch(url("/?status=200"))).isInstanceOf(Reply.Answered.class);
    }

    private ShopCrawl crawl(int maxRequests, Map<String, Long> lastVisitedInRun) {
        var settings = new CrawlSettings(Duration.ZERO, List.of(), maxRequests, Duration.ofSeconds(20));
        var fetcher = new Fetcher(shop.url(), settings, "Pricemill", new Pacer(), status -> {});
        fetchers.add(fetcher);
        var own = new ShopSettings("alder", shop.url(), null, null, settings, GateSettings.DEFAULTS);
        return new ShopCrawl(
                own,
                fetcher,
                new ShopMemory(null, lastVisitedInRun),
                Clock.systemUTC(),
                new CrawlListener() {
                    @Override
                    public void page(Page page) {
                        pages.add(page);
                    }

                    @Override
                    public void requested(int status) {}
                },
                new ListMemory(128 << 20).share());
    }

    private List<URI> answering(int... statuses) {
        return IntStream.range(0, statuses.length)
                .mapToObj(place -> url("/" + place + "?status=" + statuses[place]))
                .toList();
    }

    private List<URI> urls(String... targets) {
        return Arrays.stream(targets).map(this::url).toList();
    }

    private URI url(String target) {
        return shop.url().resolve(target);
    }
}
