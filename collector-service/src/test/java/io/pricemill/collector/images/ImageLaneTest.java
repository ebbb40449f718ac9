package io.pricemill.collector.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.collector.crawling.Crawler;
import io.pricemill.kit.settings.CrawlHours;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Service;
import io.pricemill.model.events.PublisherEvent.ImagesWanted;
import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.images.ImageFault;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class ImageLaneTest {
    private static final byte[] BYTES = {1, 2, 3};

    private final DatabaseAddress address = TestServers.newDatabase();
    private final TestClock clock = new TestClock("2026-07-25T12:00:00Z");
    private final Map<String, FetchedImage> delivered = new ConcurrentHashMap<>();
    private final List<ImageLane> lanes = new ArrayList<>();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.COLLECTOR, "test");

    @AutoClose
    private final SimulatedShop shop = SimulatedShop.shopify(Items.numbered(1));

    @AutoClose
    private final Crawler crawler = new Crawler("1.0", "mailto:ops@example.com", clock);

    private final ImageQueue queue = new ImageQueue(JdbcClient.create(database), "one");

    @BeforeEach
    void migrate() {
        Database.migrate(database, Service.COLLECTOR);
        shop.intercept("/a.jpg", Response.of(200, "image/jpeg", BYTES));
    }

    @AfterEach
    void stop() {
        lanes.forEach(ImageLane::close);
    }

    @Test
    void imagesAreFetchedUnderTheRulesOfACrawlAndEachFailureIsNamed() {
        // The same server by another name, which is neither public nor the shop's configured host.
        String elsewhere = "http://localhost:" + shop.url().getPort() + "/elsewhere.jpg";
        shop.robotsTxt("User-agent: *\nDisallow: /private/\n")
                .intercept("/huge.jpg", Response.of(200, "image/jpeg", new byte[(10 << 20) + 1]))
                .intercept("/busy.jpg", Response.status(503))
                .intercept("/hotlink.jpg", Response.status(403));
        want(
                "/a.jpg",
                "/a.jpg?again",
                "/private/b.jpg",
                "/huge.jpg",
                "/busy.jpg",
                "/hotlink.jpg",
                "/gone.jpg",
                elsewhere);
        want("/a.jpg");

        drain(lane(null));

        assertThat(((FetchedImage.Received) delivered.get(url("/a.jpg"))).bytes())
                .isEqualTo(BYTES);
        assertThat(Stream.of("/private/b.jpg", "/huge.jpg", "/busy.jpg", "/hotlink.jpg", "/gone.jpg", elsewhere)
                        .map(this::fault))
                .containsExactly(
                        ImageFault.FORBIDDEN,
                        ImageFault.OVERSIZED,
                        ImageFault.UNAVAILABLE,
                        ImageFault.REFUSED,
                        ImageFault.NOT_FOUND,
                        ImageFault.FORBIDDEN);
        assertThat(asked())
                .containsExactly(
                        "/robots.txt", "/a.jpg", "/a.jpg?again", "/huge.jpg", "/busy.jpg", "/hotlink.jpg", "/gone.jpg");
        assertThat(shop.requests())
                .allMatch(request ->
                        request.header("User-Agent").orElseThrow().equals("Pricemill/1.0 (+mailto:ops@example.com)"));
    }

    @Test
    void aShopThatKeepsFailingIsLeftAlone() {
        shop.intercept("/busy.jpg", Response.status(503));
        want(IntStream.range(0, 20).mapToObj(number -> "/busy.jpg?" + number).toArray(String[]::new));

        drain(lane(null));

        assertThat(asked()).hasSize(1 + 5);
        assertThat(delivered.keySet()).hasSize(20).allMatch(url -> fault(url) == ImageFault.UNAVAILABLE);
    }

    @Test
    void aChallengeEndsTheVisitAtOnce() {
        shop.intercept("/b.jpg", Response.status(403).withHeader("cf-mitigated", "challenge"));
        want("/b.jpg", "/a.jpg");

        drain(lane(null));

        assertThat(asked()).containsExactly("/robots.txt", "/b.jpg");
        assertThat(fault("/a.jpg")).isEqualTo(ImageFault.UNAVAILABLE);
    }

    @Test
    void aCrawlOfTheOriginStopsAnImageInMidAnswerAndItIsFetchedAfterwards() {
        shop.clearIntercepts().intercept("/a.jpg", Response.stall());
        want("/a.jpg");
        ImageLane lane = lane(null);
        lane.run();
        await().until(() -> asked().contains("/a.jpg"));

        TestTables.query(
                address,
                "insert into collector.crawls values (1, 'other', '"
                        + shop.url().getAuthority() + "')");
        lane.run();
        shop.clearIntercepts().intercept("/a.jpg", Response.of(200, "image/jpeg", BYTES));

        assertThat(queue.fetchable(List.of("alder"))).isEmpty();
        TestTables.truncate(address, "collector.crawls");
        drain(lane);
        assertThat(delivered.get(url("/a.jpg"))).isInstanceOf(FetchedImage.Received.class);
    }

    @Test
    void imagesWaitForTheCrawlHours() {
        want("/a.jpg");
        ImageLane lane = lane(new CrawlHours(LocalTime.of(22, 0), LocalTime.of(6, 0), ZoneOffset.UTC));

        lane.run();
        assertThat(TestTables.rows(address, "collector.image_leases")).isEmpty();

        clock.advance(Duration.ofHours(11));
        drain(lane);
        assertThat(asked()).contains("/a.jpg");
    }

    @Test
    void anotherCollectorGetsAnOriginOnlyWhenItsLeaseRunsOut() {
        var other = new ImageQueue(JdbcClient.create(database), "two");

        assertThat(queue.lease("cdn.example:443")).isTrue();
        assertThat(other.lease("cdn.example:443")).isFalse();
        TestTables.query(address, "update collector.image_leases set until = now()");
        assertThat(other.lease("cdn.example:443")).isTrue();
        assertThat(queue.lease("cdn.example:443")).isFalse();
    }

    private ImageLane lane(CrawlHours hours) {
        var crawl = new CrawlSettings(Duration.ZERO, List.of(), 100, Duration.ofMinutes(5), hours, Duration.ZERO);
        var alder = new ShopSettings("alder", shop.url(), null, null, crawl, null);
        var settings = new Settings("", null, null, null, null, List.of(alder));
        lanes.add(new ImageLane(queue, crawler, delivered::put, () -> settings, clock, new Troubles(clock)));
        return lanes.get(lanes.size() - 1);
    }

    private void want(String... targets) {
        queue.add(new ImagesWanted("alder", Stream.of(targets).map(this::url).toList(), Instant.EPOCH));
    }

    private void drain(ImageLane lane) {
        await().atMost(Duration.ofMinutes(1)).until(() -> {
            lane.run();
            return TestTables.rows(address, "collector.image_queue").isEmpty();
        });
    }

    private String url(String target) {
        return shop.url().resolve(target).toString();
    }

    private ImageFault fault(String target) {
        return ((FetchedImage.Failed) delivered.get(url(target))).fault();
    }

    private List<String> asked() {
        return shop.requests().stream().map(Request::target).toList();
    }
}
