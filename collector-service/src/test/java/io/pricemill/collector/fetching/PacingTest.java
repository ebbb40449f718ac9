package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.http.Response.Delivery;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class PacingTest extends FetchingFixture {
    private static final Duration GAP = Duration.ofMillis(100);

    @Test
    void runsSideBySideShareAnOriginsPace() throws Exception {
        delay = GAP;
        var other = new FutureTask<>(() -> fetch("/meta.json"));
        new Thread(other).start();
        fetch("/meta.json");
        other.get();

        assertThat(gaps()).hasSize(3).allMatch(gap -> gap.compareTo(GAP) >= 0);
    }

    @Test
    void aLongerCrawlDelayWinsAndReachesIntoTheNextRun() throws InterruptedException {
        shop.robotsTxt("User-agent: *\nCrawl-delay: 0.1\n");
        fetch("/meta.json");
        fetch("/meta.json");

        assertThat(gaps()).hasSize(3).allMatch(gap -> gap.compareTo(GAP) >= 0);
    }

    @Test
    void theGapStartsWhenTheAnswerHasEnded() throws InterruptedException {
        delay = GAP;
        Duration dripping = Duration.ofMillis(200);
        shop.intercept("/robots.txt", Response.text(200, "#".repeat(11)).delivered(Delivery.DRIPPING));
        fetch("/meta.json");

        assertThat(gaps().get(0)).isGreaterThanOrEqualTo(dripping.plus(GAP));
    }
}
