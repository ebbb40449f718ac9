package io.pricemill.collector.memory;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.collector.crawling.PageVersion;
import io.pricemill.collector.crawling.ShopMemory;
import io.pricemill.collector.fetching.Validators;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.CollectorEvent.CrawlQueued;
import io.pricemill.model.pages.PageState;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class MemoriesTest {
    private static final ShopSettings SHOP = at("https://alder.example");

    @AutoClose
    private final HikariDataSource database = Database.connect(TestServers.newDatabase(), Service.COLLECTOR, "test");

    private final Memories memories = new Memories(JdbcClient.create(database));

    @BeforeEach
    void releaseAFirstRun() {
        Database.migrate(database, Service.COLLECTOR);
        memories.propose(
                SHOP,
                1,
                new Lesson(
                        "sitemap",
                        true,
                        Map.of("/a", PageState.FETCHED, "/b", PageState.FETCHED, "/c", PageState.FETCHED),
                        Map.of()));
        memories.confirm("alder", 1);
    }

    @Test
    void aRunThatIsNotReleasedTeachesNothing() {
        memories.propose(SHOP, 2, new Lesson("shopify", true, Map.of("/a", PageState.FETCHED), Map.of()));
        memories.confirm("alder", 1);

        assertThat(memories.recall(SHOP)).isEqualTo(new ShopMemory("sitemap", Map.of("/a", 1L, "/b", 1L, "/c", 1L)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyACompleteRunForgetsPagesThatItDidNotList(boolean complete) {
        memories.propose(
                SHOP,
                2,
                new Lesson("sitemap", complete, Map.of("/a", PageState.FETCHED, "/b", PageState.DEFERRED), Map.of()));
        memories.confirm("alder", 2);

        assertThat(memories.recall(SHOP).lastVisitedInRun())
                .isEqualTo(complete ? Map.of("/a", 2L, "/b", 1L) : Map.of("/a", 2L, "/b", 1L, "/c", 1L));
    }

    @Test
    void aNewAddressIsDetectedAnew() {
        assertThat(memories.recall(at("https://new.example")).platform()).isNull();
    }

    @Test
    void aPagesVersionCountsOnlyAfterItsReleaseAndUnderTheSameSettings() {
        var version = new PageVersion(new Validators("/a", "\"1\"", null), null, Instant.EPOCH);
        memories.propose(SHOP, 2, new Lesson("sitemap", true, Map.of("/a", PageState.FETCHED), Map.of("/a", version)));
        assertThat(memories.recall(SHOP).released()).isEmpty();

        memories.confirm("alder", 2);
        assertThat(memories.recall(SHOP).released()).isEqualTo(Map.of("/a", version));
        var inEuros = new ShopSettings("alder", SHOP.url(), null, "EUR", SHOP.crawl(), SHOP.gate());
        assertThat(memories.recall(inEuros).released()).isEmpty();
    }

    @Test
    void aRemovedShopIsForgottenAWeekAfterItsLastCrawl() {
        var clock = new TestClock("2026-07-25T12:00:00Z");
        var log = new EventLog(Service.COLLECTOR, database, event -> {}, clock);
        List<ShopSettings> shops = new ArrayList<>();
        LiveSettings settings = () -> new Settings("", null, null, null, null, shops);
        var pruning = new MemoryPruning(log, JdbcClient.create(database), settings, clock);
        log.append(new CrawlQueued("alder", 1, "https://alder.example"));

        pruning.run();
        clock.advance(Duration.ofDays(8));
        shops.add(SHOP);
        pruning.run();
        assertThat(memories.recall(SHOP).lastVisitedInRun()).hasSize(3);

        shops.clear();
        pruning.run();
        assertThat(memories.recall(SHOP)).isEqualTo(new ShopMemory(null, Map.of()));
    }

    private static ShopSettings at(String url) {
        return new ShopSettings("alder", URI.create(url), null, null, CrawlSettings.DEFAULTS, GateSettings.DEFAULTS);
    }
}
