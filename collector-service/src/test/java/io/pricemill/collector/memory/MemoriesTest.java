package io.pricemill.collector.memory;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.collector.crawling.ShopMemory;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.testkit.TestServers;
import java.net.URI;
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
        memories.propose(SHOP, 1, new Lesson("sitemap", true, List.of("/a", "/b", "/c"), List.of()));
        memories.confirm("alder", 1);
    }

    @Test
    void aRunThatIsNotReleasedTeachesNothing() {
        memories.propose(SHOP, 2, new Lesson("shopify", true, List.of("/a"), List.of()));
        memories.confirm("alder", 1);

        assertThat(memories.recall(SHOP)).isEqualTo(new ShopMemory("sitemap", Map.of("/a", 1L, "/b", 1L, "/c", 1L)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void onlyACompleteRunForgetsPagesThatItDidNotList(boolean complete) {
        memories.propose(SHOP, 2, new Lesson("sitemap", complete, List.of("/a"), List.of("/b")));
        memories.confirm("alder", 2);

        assertThat(memories.recall(SHOP).lastVisitedInRun())
                .isEqualTo(complete ? Map.of("/a", 2L, "/b", 1L) : Map.of("/a", 2L, "/b", 1L, "/c", 1L));
    }

    @Test
    void aNewAddressIsDetectedAnew() {
        assertThat(memories.recall(at("https://new.example")).platform()).isNull();
    }

    private static ShopSettings at(String url) {
        return new ShopSettings("alder", URI.create(url), null, null, CrawlSettings.DEFAULTS, GateSettings.DEFAULTS);
    }
}
