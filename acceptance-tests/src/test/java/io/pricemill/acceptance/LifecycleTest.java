package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifecycleTest {
    @TempDir
    Path folder;

    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(Items.numbered(300));

    private Operator operator;

    @BeforeEach
    void sitDown() {
        operator = new Operator(folder);
    }

    @Test
    void badUsageOrConfigurationExits2WithThePlaceAndTheCureBeforeAnythingStarts() throws Exception {
        assertThat(operator.types("run", "--once").exitsWith(2).err()).contains("pricemill.yml", "contact:");
        operator.types().exitsWith(2);
        assertThat(operator.types("export", "prices").exitsWith(2).err()).contains("offers");
        assertThat(operator.types("export", "offers").exitsWith(1).err()).contains("no data");

        operator.configure(discord, "", Operator.shop("alder", alder, "dealy: 1s"));
        assertThat(operator.types("run").exitsWith(2).err())
                .containsPattern("pricemill.yml:\\d+:5")
                .contains("dealy", "delay");

        operator.configure(discord, "", Operator.shop("alder", alder));
        operator.with("PRICEMILL_CONSOLE_ADDRESS", "0.0.0.0");
        assertThat(operator.types("run").exitsWith(2).err()).contains("PRICEMILL_CONSOLE_PASSWORD");
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void aRunningInstanceCrawlsAtOnceServesTheSiteRefusesASecondAndStopsCleanly() throws Exception {
        operator.configure(discord, "", Operator.shop("alder", alder));
        try (Program running = operator.types("run")) {
            String site = running.awaitLine("Site:");
            await().atMost(Program.PATIENCE)
                    .untilAsserted(() -> assertThat(Web.json(site + "status.json")
                                    .at("/shops/0/offers")
                                    .asInt())
                            .isEqualTo(300));

            assertThat(operator.types("run", "--once").exitsWith(1).err()).contains("already running");
            assertThat(operator.exports("offers").rows()).hasSize(300);
            assertThat(running.stop().exitsWith(0).out()).containsPattern("alder +1 +released +300");
        }
        assertThat(operator.leftovers()).isEmpty();
    }

    @Test
    void afterAStopAndAKillInMidCrawlTheNextStartRecoversByItself() throws Exception {
        operator.configure(discord, "", Operator.shop("alder", alder));
        var stalls = new AtomicInteger();
        alder.intercept(
                request -> request.number("page").filter(page -> page == 2).map(page -> {
                    stalls.incrementAndGet();
                    return Response.stall();
                }));
        try (Program stopped = operator.types("run", "--once")) {
            await().atMost(Program.PATIENCE).until(() -> stalls.get() == 1);
            stopped.stop().exitsWith(130);
        }
        assertThat(operator.leftovers()).isEmpty();
        try (Program killed = operator.types("run", "--once")) {
            await().atMost(Program.PATIENCE).until(() -> stalls.get() == 2);
            killed.kill();
        }

        alder.clearIntercepts();
        operator.types("run", "--once").exitsWith(0);

        assertThat(operator.exports("runs").column("outcome"))
                .containsExactly("interrupted", "interrupted", "released");
        assertThat(operator.exports("history").rows()).hasSize(300);
        assertThat(discord.messages()).isEmpty();
        assertThat(operator.leftovers()).isEmpty();
    }

    @Test
    void aFailedDeployAndThenAStaleSiteEachExit1AndAlert() throws Exception {
        try (var host = new LoopbackServer()) {
            host.serve(request -> Response.json(200, "{\"build\":\"yesterday\"}"));
            operator.configure(
                    discord,
                    "site: { url: '%s', live-timeout: 1s, ping: '%1$s/ping' }".formatted(host.url()),
                    Operator.shop("alder", alder));
            Path inTheWay = Files.createDirectories(folder.resolve("data/site")).resolve("mine.txt");
            Files.writeString(inTheWay, "not Pricemill's");

            operator.types("run", "--once").exitsWith(1);
            assertThat(discord.messages()).singleElement().asString().contains("deploy failed");
            assertThat(inTheWay).exists();

            Files.delete(inTheWay);
            operator.types("run", "--once").exitsWith(1);
            assertThat(discord.messages()).hasSize(2).last().asString().contains("live check failed", "yesterday");
            assertThat(host.requests()).noneMatch(request -> request.path().equals("/ping"));
        }
    }

    @Test
    void existingServersAreUsedInPlaceOfTheEmbeddedOnes() throws Exception {
        DatabaseAddress database = TestServers.newDatabase();
        String unknownCheck = "site: { ping: '%s/no-such-check' }".formatted(alder.url());
        operator.withServers(database, TestServers.broker())
                .configure(discord, unknownCheck, Operator.shop("alder", alder));

        Program refused =
                operator.with("PRICEMILL_DATABASE_PASSWORD", "a-wrong-secret").types("run", "--once");
        assertThat(refused.exitsWith(1).err())
                .contains("Cannot connect to PostgreSQL")
                .doesNotContain("a-wrong-secret");
        operator.with("PRICEMILL_DATABASE_PASSWORD", database.password())
                .types("run", "--once")
                .exitsWith(0);

        assertThat(discord.messages())
                .singleElement()
                .asString()
                .contains("ping failed", "404")
                .doesNotContain("no-such-check");
        assertThat(TestTables.rows(database, "matcher.catalogue_offers")).hasSize(300);
        assertThat(folder.resolve("data/postgres")).doesNotExist();
        assertThat(folder.resolve("data/kafka")).doesNotExist();
    }
}
