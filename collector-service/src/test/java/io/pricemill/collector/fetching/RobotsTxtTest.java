package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import io.pricemill.simulator.http.Response;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RobotsTxtTest extends FetchingFixture {

    @Test
    void aWildcardRuleMatchesTheQueryAndTheFileIsReadOnceARun() throws InterruptedException {
        shop.robotsTxt("User-agent: *\nDisallow: /*?order=\n").intercept("/tea", OK);
        Fetcher run = newRun();

        assertFailed(fetch(run, "/tea?order=asc"), Failure.FORBIDDEN, "/tea?order=asc is forbidden by robots.txt");
        assertThat(body(fetch(run, "/tea"))).isEqualTo("fine");
        assertThat(asked()).containsExactly("/robots.txt", "/tea");
    }

    @Test
    void aGroupThatNamesPricemillReplacesTheGeneralOne() throws InterruptedException {
        shop.robotsTxt("User-agent: *\nDisallow: /\n\nUser-agent: PriceMill\nDisallow: /cart\n");

        assertThat(fetch("/meta.json")).isInstanceOf(Reply.Answered.class);
        assertFailed(fetch("/cart"), Failure.FORBIDDEN, "robots.txt");
    }

    @ParameterizedTest
    @ValueSource(ints = {400, 404, 410})
    void noFileAllowsEverything(int status) throws InterruptedException {
        shop.intercept("/robots.txt", Response.status(status));

        assertThat(fetch("/meta.json")).isInstanceOf(Reply.Answered.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {401, 403, 429, 503})
    void aRefusedOrFailingFileAllowsNothing(int status) {
        shop.intercept("/robots.txt", Response.status(status));

        assertThatThrownBy(() -> fetch("/meta.json"))
                .isInstanceOf(CutOff.class)
                .hasMessage("nothing was fetched because /robots.txt answered " + status);
        assertThat(asked()).containsOnly("/robots.txt");
    }

    @Test
    void aRedirectedFileBindsTheOriginThatWasAsked() throws InterruptedException {
        shop.intercept("/robots.txt", Response.redirect("/rules"));
        shop.intercept("/rules", Response.text(200, "User-agent: *\nDisallow: /tea"));

        assertFailed(fetch("/tea"), Failure.FORBIDDEN, "robots.txt");
    }

    @Test
    void aCrawlDelayAboveFiveMinutesCutsTheRunOff() {
        shop.robotsTxt("User-agent: *\nCrawl-delay: 301\n");

        assertThatThrownBy(() -> fetch("/meta.json"))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining("Crawl-delay of 301 s");
    }

    @Test
    void declaredSitemapsAreListed() throws InterruptedException {
        shop.robotsTxt("Sitemap: " + shop.url() + "/map.xml?from=1\n");

        assertThat(newRun().declaredSitemaps()).containsExactly(shop.url().resolve("/map.xml?from=1"));
    }

    @Test
    void aFileThatTimesOutAllowsNothing() {
        timeout = Duration.ofMillis(200);
        shop.intercept("/robots.txt", Response.stall());

        assertThatThrownBy(() -> fetch("/list")).isInstanceOf(CutOff.class).hasMessageContaining("robots.txt");
        assertThat(asked()).doesNotContain("/list");
    }
}
