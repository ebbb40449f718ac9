package io.pricemill.collector.sharing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.collector.fetching.Fetcher;
import io.pricemill.collector.fetching.ImageFetcher;
import io.pricemill.collector.fetching.Pacer;
import io.pricemill.collector.fetching.SharedPace;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Two collectors that have only the database in common. */
@Timeout(60)
class OriginTurnsTest {
    private static final Duration GAP = Duration.ofMillis(200);
    private static final Duration A_WHILE = Duration.ofMillis(400);

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.COLLECTOR, "test");

    @AutoClose
    private final SimulatedShop shop = SimulatedShop.shopify(Items.numbered(1));

    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private final Collector one = new Collector("one");
    private final Collector two = new Collector("two");

    @BeforeEach
    void join() {
        Database.migrate(database, Service.COLLECTOR);
        one.lease.begin();
        two.lease.begin();
    }

    @Test
    void twoShopsThatRedirectToOneOriginShareItsPace() throws Exception {
        Response moved = Response.status(301).withHeader("Location", shop.url() + "/meta.json");
        try (var alder = SimulatedShop.shopify(List.of()).intercept("/old", moved);
                var birch = SimulatedShop.shopify(List.of()).intercept("/old", moved)) {
            Future<Reply> first = one.fetch(alder, "/old", GAP);
            Future<Reply> second = two.fetch(birch, "/old", GAP);

            assertThat(List.of(first.get(), second.get())).allMatch(Reply.Answered.class::isInstance);
        }
        assertGaps(3, GAP);
    }

    @Test
    void anImageAndACrawlShareAnOriginsPace() throws Exception {
        Future<Reply> page = one.fetch(shop, "/meta.json", GAP);
        var settings = new ShopSettings("alder", shop.url(), null, null, manners(GAP), null);
        try (var images = new ImageFetcher(settings, "Pricemill", two.pacer, two.clock)) {
            images.fetch(shop.url() + "/a.jpg");
        }
        page.get();

        assertGaps(3, GAP);
    }

    @Test
    void aCrawlDelayHoldsForTheNextCollectorBeforeItHasReadRobotsTxt() throws Exception {
        shop.robotsTxt("User-agent: *\nCrawl-delay: 0.2\n");
        one.fetch(shop, "/meta.json", Duration.ZERO).get();
        two.fetch(shop, "/meta.json", Duration.ZERO).get();

        assertGaps(3, GAP);
    }

    @Test
    void aCrawlDelayIsSavedBeforeItIsWaitedOut() {
        shop.robotsTxt("User-agent: *\nCrawl-delay: 120\n");

        Future<Reply> waiting = one.fetch(shop, "/meta.json", Duration.ZERO);

        await().until(
                        () -> TestTables.query(address, "select rest from collector.origins"),
                        List.of("00:02:00")::equals);
        assertThat(waiting).isNotDone();
    }

    @Test
    void aRetryAfterOutlastsTheCollectorThatWasTold() {
        shop.intercept("/busy", Response.status(429).withHeader("Retry-After", "3600"));
        assertThatThrownBy(one.fetch(shop, "/busy", Duration.ZERO)::get).hasCauseInstanceOf(CutOff.class);
        one.lease.close();

        assertThatThrownBy(two.fetch(shop, "/meta.json", Duration.ZERO)::get)
                .hasMessageContaining("has asked to be left alone for another 60 minutes");
        assertThat(asked()).containsExactly("/robots.txt", "/busy");
    }

    @Test
    void aDeadCollectorsTurnLastsAsLongAsItsLeaseAndThenOwesItsGap() throws Exception {
        one.turns.await(shop.url().toString(), GAP);
        Future<Reply> next = two.fetch(shop, "/meta.json", Duration.ZERO);
        assertStaysAt(0);

        Instant givenUp = Instant.now();
        giveUpOnOne();
        next.get();

        assertThat(shop.requests().get(0).time()).isAfter(givenUp.plus(GAP));
    }

    @Test
    void aCollectorThatWasGivenUpGetsNoTurnEvenBeforeItKnows() {
        giveUpOnOne();

        Future<Reply> reply = one.fetch(shop, "/meta.json", Duration.ZERO);

        assertStaysAt(0);
        assertThat(reply).isNotDone();
        one.lease.run();
        assertThat(one.lease.hasBegun()).isFalse();
    }

    @Test
    void aCollectorThatFreezesWithATurnInHandSendsNothingWhenItWakes() {
        SharedPace freezing = (origin, gap) -> {
            SharedPace.Hold hold = one.turns.await(origin, gap);
            one.clock.advance(Term.TRUSTED);
            return hold;
        };

        Future<Reply> reply = fetch(new Pacer(freezing), shop, "/meta.json", Duration.ZERO);

        await().until(() -> !TestTables.rows(address, "collector.origins").isEmpty());
        assertStaysAt(0);
        assertThat(reply).isNotDone();
    }

    @Test
    void anAnswerIsBrokenOffBeforeTheLeaseRunsOutAndAskedForAgainOnceItIsRenewed() throws Exception {
        shop.intercept("/meta.json", Response.stall());
        Future<Reply> reply = one.fetch(shop, "/meta.json", Duration.ZERO);
        await().until(() -> asked().contains("/meta.json"));

        one.clock.advance(Term.LENGTH.minusSeconds(10));

        await().until(() -> TestTables.query(address, "select origin from collector.origins where holder is not null")
                .isEmpty());
        shop.clearIntercepts();
        one.lease.run();
        assertThat(reply.get()).isInstanceOf(Reply.Answered.class);
    }

    @Test
    void withoutTheDatabaseACrawlWaitsAndItsLastTurnIsHandedBackLater() throws Exception {
        shop.intercept(request -> {
            one.cutOff = asked().size() == 1;
            return Optional.empty();
        });
        Future<Reply> reply = one.fetch(shop, "/meta.json", Duration.ZERO);
        await().until(() -> one.cutOff);
        Future<Reply> other = two.fetch(shop, "/meta.json", Duration.ZERO);
        assertStaysAt(1);

        one.cutOff = false;
        one.turns.run();

        assertThat(List.of(reply.get(), other.get())).allMatch(Reply.Answered.class::isInstance);
    }

    @Test
    void aDatabaseClockThatIsSetBackDoesNotCloseAnOrigin() throws Exception {
        one.fetch(shop, "/meta.json", Duration.ZERO).get();
        TestTables.query(address, "update collector.origins set ended = ended + interval '1 day'");

        assertThat(two.fetch(shop, "/meta.json", Duration.ZERO).get()).isInstanceOf(Reply.Answered.class);
    }

    @Test
    void aTurnThatItsCollectorNeverHeardOfDoesNotCloseAnOrigin() throws Exception {
        one.turns.await(shop.url().toString(), GAP);

        assertThat(one.fetch(shop, "/meta.json", Duration.ZERO).get()).isInstanceOf(Reply.Answered.class);
    }

    private void giveUpOnOne() {
        TestTables.query(address, "delete from collector.collectors where instance = 'one'");
    }

    private void assertStaysAt(int requests) {
        await().during(A_WHILE).until(() -> asked().size() == requests);
    }

    private void assertGaps(int count, Duration least) {
        List<Request> requests = shop.requests();
        assertThat(IntStream.range(1, requests.size())
                        .mapToObj(next -> Duration.between(
                                requests.get(next - 1).time(),
                                requests.get(next).time())))
                .hasSize(count)
                .allMatch(gap -> gap.compareTo(least) >= 0);
    }

    private List<String> asked() {
        return shop.requests().stream().map(Request::target).toList();
    }

    private Future<Reply> fetch(Pacer pacer, SimulatedShop from, String target, Duration delay) {
        return threads.submit(() -> {
            try (var run = new Fetcher(from.url(), manners(delay), "Pricemill", pacer, status -> {})) {
                return run.fetch(from.url().resolve(target));
            }
        });
    }

    private static CrawlSettings manners(Duration delay) {
        return new CrawlSettings(delay, List.of(), 100, Duration.ofMinutes(5));
    }

    private final class Collector {
        final TestClock clock = new TestClock("2026-07-25T12:00:00Z");
        final Lease lease;
        final OriginTurns turns;
        final Pacer pacer;
        volatile boolean cutOff;

        Collector(String name) {
            JdbcClient jdbc = JdbcClient.create(new DelegatingDataSource(database) {
                @Override
                public Connection getConnection() throws SQLException {
                    if (cutOff) {
                        throw new SQLTransientConnectionException("The network is down");
                    }
                    return super.getConnection();
                }
            });
            lease = new Lease(jdbc, new Instance(Service.COLLECTOR, name, null), clock);
            turns = new OriginTurns(jdbc, lease);
            pacer = new Pacer(turns);
        }

        Future<Reply> fetch(SimulatedShop from, String target, Duration delay) {
            return OriginTurnsTest.this.fetch(pacer, from, target, delay);
        }
    }
}
