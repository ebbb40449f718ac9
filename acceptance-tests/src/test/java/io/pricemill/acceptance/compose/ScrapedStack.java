package io.pricemill.acceptance.compose;

import static io.pricemill.acceptance.compose.Stack.eventually;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.compose.Stack.Replica;
import io.pricemill.acceptance.monitoring.RealPrometheus;
import io.pricemill.acceptance.monitoring.ShippedQueries;
import io.pricemill.acceptance.support.Web;
import io.pricemill.model.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A Prometheus that scrapes every process of a {@link Stack}, and what it must come to show. */
final class ScrapedStack implements AutoCloseable {
    private final Stack stack;
    private final List<WatchedShop> shops;
    private final RealPrometheus prometheus;

    ScrapedStack(Path folder, Stack stack, List<WatchedShop> shops) throws IOException {
        this.stack = stack;
        this.shops = shops;
        this.prometheus = new RealPrometheus(
                folder,
                stack.replicas().stream()
                        .collect(groupingBy(Replica::service, mapping(Replica::hostAndPort, toList()))));
    }

    void awaitEveryProcess() {
        eventually(() -> assertThat(prometheus.values("up == 1")).hasSameSizeAs(stack.replicas()));
    }

    /** A gate ratio needs a second run. Its requests are counted against the shops' own logs. */
    void crawlAgainAndCompareCounts() throws Exception {
        eventually(() -> assertThat(releases()).hasSameSizeAs(shops).containsOnly(1.0));
        double countedBefore = requestsAsScrapedFromNowOn();
        int receivedBefore = requestsReceived();

        String console = stack.only(Service.MONITOR).url();
        for (WatchedShop shop : shops) {
            Web.post(console + "/api/shops/" + shop.id() + "/crawl");
        }

        eventually(() -> assertThat(releases()).containsOnly(2.0));
        double received = requestsReceived() - receivedBefore;
        eventually(() -> assertThat(requestsCounted() - countedBefore).isEqualTo(received));
        assertThat(prometheus.values("sum by (shop) (pricemill_wait_seconds_total{reason='pace'}) > 0"))
                .hasSameSizeAs(shops);
        eventually(() -> assertThat(prometheus.values("pricemill_gate_ratio"))
                .hasSameSizeAs(shops)
                .containsOnly(1.0));
        assertThat(prometheus.values("pricemill_offers_matched / pricemill_offers"))
                .hasSameSizeAs(shops)
                .containsOnly(1.0);
        assertThat(prometheus.values("pricemill_deploys_total{outcome='published'} > 0"))
                .hasSize(1);
    }

    void assertThatEveryShippedQueryReturnsData() throws Exception {
        new ShippedQueries(prometheus)
                .assertThatAllReturnData(shops.stream().map(WatchedShop::id).toList());
    }

    /** Once the stack is at rest, no other rule's condition holds. */
    void awaitOnlyAlert(String rule) {
        eventually(() -> assertThat(prometheus.activeAlerts()).containsExactly(rule));
    }

    private List<Double> releases() throws Exception {
        return prometheus.values("pricemill_runs_total{outcome='released'}");
    }

    /** Waits for a later scrape of each collector, so that none of the earlier requests is missing. */
    private double requestsAsScrapedFromNowOn() throws Exception {
        double now = prometheus.values("vector(time())").get(0);
        eventually(() ->
                assertThat(prometheus.values("timestamp(up{job='collector'})")).allMatch(scraped -> scraped > now));
        return requestsCounted();
    }

    private double requestsCounted() throws Exception {
        return prometheus.values("sum(pricemill_requests_total)").get(0);
    }

    private int requestsReceived() {
        return shops.stream().mapToInt(WatchedShop::requestsReceived).sum();
    }

    @Override
    public void close() throws InterruptedException {
        prometheus.close();
    }
}
