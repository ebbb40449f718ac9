package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.testkit.Browser;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One demo, and its console over the real pipeline. The tests that change it come last. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DemoTest {
    private static Operator operator;
    private static Program demo;
    private static String console;
    private static String site;
    private static String blocked;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        operator = new Operator(folder);
        demo = operator.types("demo");
        console = demo.awaitLine("Console:");
        site = demo.awaitLine("Site:");
        blocked = Web.json(console + "api/status").at("/held/0/shop").asString();
    }

    @AfterAll
    static void stop() throws Exception {
        demo.stop().exitsWith(0);
    }

    @Test
    @Order(1)
    void showsWeeksOfHistoryAHeldRunAndItsAlert() throws Exception {
        assertThat(demo.err()).contains("made up", "run held", "has received 1 alert");
        assertThat(Web.get(site)).contains("made-up");
        assertThat(Web.get(console)).contains("held", "delivered");
        assertThat(operator.exports("history", "--data", "demo-data").column("at"))
                .anyMatch(at -> Instant.parse(at).isBefore(Instant.now().minus(Duration.ofDays(21))));
        assertThat(operator.exports("products", "--data", "demo-data").column("shops"))
                .contains("4");

        assertThat(Web.json(site + "data/v2/deals.json").get("lists"))
                .filteredOn(list -> list.get("total").asInt() > 0)
                .extracting(list -> list.get("kind").asString())
                .contains("drop", "restock", "arrival");
        assertThat(Web.json(site + "data/v2/manifest.json")
                        .at("/rates/EUR/source")
                        .asString())
                .isEqualTo("ecb");
    }

    @Test
    @Order(2)
    void everyPageOfTheConsoleIsAccessibleAndFitsAPhone() throws Exception {
        try (var browser = new Browser()) {
            inspect(browser, "overview", "", "3 of 4", "Waiting for you");
            inspect(browser, "shop", "shops/" + blocked, "Offers that vanished");
            inspect(browser, "jobs", "jobs", "crawl", "system", "Publish the site");
            inspect(browser, "incidents", "incidents", "run held");
            inspect(browser, "review", "review", "Same: merge");
            inspect(browser, "search", "review?search=fig", "Joined to");
            inspect(browser, "watches", "watches", "Add a watch");
            inspect(browser, "system", "system", "collector", "validator", "matcher", "publisher", "monitor");
        }
    }

    @Test
    @Order(3)
    void aDoubtfulPairIsMergedAndThenSplitInTheConsole() throws Exception {
        try (var browser = new Browser()) {
            String build = build();
            browser.browser.get(console + "review");
            String one = browser.one("#findings [name=offer]").getDomAttribute("value");
            String other = browser.one("#findings [name=other]").getDomAttribute("value");

            browser.press("#findings [data-route$=merge] button");
            browser.awaitText("#corrections", "done merge");
            assertThat(productOf(one)).isEqualTo(productOf(other));
            await().atMost(Program.PATIENCE).until(() -> !build().equals(build));

            browser.press("#corrections a");
            browser.press("#findings form:has([value='%s']) button".formatted(one));
            browser.browser.switchTo().alert().accept();
            browser.awaitText("#corrections", "done split");
            assertThat(productOf(one)).isNotEqualTo(productOf(other));
        }
    }

    @Test
    @Order(4)
    void theAlertsCommandReleasesTheHeldRun() throws Exception {
        assertThat(command("status").exitsWith(0).out())
                .contains("Pricemill is running", "Held, to accept or dismiss", "Heartbeats")
                .containsPattern(blocked + " +stale .* held");

        String build = build();
        String advice = demo.err()
                .lines()
                .filter(line -> line.contains("./pricemill accept"))
                .findFirst()
                .orElseThrow();
        operator.types(advice.strip().replace("./pricemill ", "").split(" ")).exitsWith(0);

        assertThat(Web.get(console + "shops/" + blocked)).contains("accepted by the operator");
        assertThat(build()).isNotEqualTo(build);
        assertThat(command("dismiss", blocked).exitsWith(1).err()).contains("nothing to dismiss");
    }

    @Test
    @Order(5)
    void commandsPauseResumeAndCrawlAShop() throws Exception {
        assertThat(command("pause", "nowhere").exitsWith(2).err()).contains("nowhere", blocked);

        command("pause", blocked).exitsWith(0);
        assertThat(blockedShop().get("freshness").asString()).isEqualTo("paused");
        command("resume", blocked).exitsWith(0);
        String said = command("crawl", blocked).exitsWith(0).out();
        assertThat(said).contains("run %s is requested".formatted(blockedShop().at("/runs/0/run")));

        await().atMost(Program.PATIENCE)
                .until(() -> blockedShop().at("/runs/0/finished_at").isString());
        JsonNode status = JsonMapper.shared()
                .readTree(command("status", "--json").exitsWith(0).out());
        assertThat(status.get("shops"))
                .extracting(shop -> shop.get("freshness").asString())
                .containsOnly("fresh");
    }

    @Test
    void neverTouchesAFolderThatIsInUse(@TempDir Path folder) throws Exception {
        Path prices = Files.createDirectories(folder.resolve("data/postgres"));

        new Operator(folder).types("demo", "--data", "data").exitsWith(2);

        assertThat(prices).exists();
    }

    private static void inspect(Browser browser, String name, String path, String... words) throws IOException {
        browser.useScreen(1280, "light");
        browser.browser.get(console + path);
        browser.screenshot("console-" + name);
        assertThat(browser.text("main")).contains(words);
        assertThat(browser.accessibilityFindings()).as(name).isEmpty();

        browser.useScreen(380, "dark");
        browser.screenshot("console-" + name + "-phone");
        assertThat(browser.accessibilityFindings()).as(name).isEmpty();
        assertThat(browser.browser.executeScript("return document.documentElement.scrollWidth <= innerWidth"))
                .as("%s fits", name)
                .isEqualTo(true);
        assertThat(browser.consoleErrors()).isEmpty();
    }

    private static Program command(String... words) throws IOException {
        List<String> place = List.of("--data", "demo-data", "--config", "demo-data/pricemill.yml");
        return operator.types(Stream.concat(Stream.of(words), place.stream()).toArray(String[]::new));
    }

    private static JsonNode blockedShop() throws Exception {
        return Web.json(console + "api/shops/" + blocked);
    }

    private static String build() throws Exception {
        return Web.json(site + "status.json").get("build").asString();
    }

    private static JsonNode productOf(String offer) throws Exception {
        String query = new URI(null, null, null, "search=" + offer, null).toASCIIString();
        return Web.json(console + "api/products" + query)
                .required("products")
                .required(0)
                .required("product");
    }
}
