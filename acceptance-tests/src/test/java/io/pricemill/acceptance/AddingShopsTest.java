package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a shop's address to its entry: {@code check}, {@code add} and {@code init}. */
class AddingShopsTest {
    private static final String HOME = "<html><h1>Acme</h1><a href=/legal/terms>Terms of service</a></html>";
    private static final String TERMS = """
            <html><h1>Terms of service</h1>
            <p>Orders ship within three days.</p>
            <p>You may not scrape or crawl this site.</p>
            <p>회사가 작성한 저작물에 대한 저작권은 회사에 귀속합니다.</p></html>
            """;

    @AutoClose
    private final SimulatedShop shop = SimulatedShop.shopify(Items.numbered(30));

    @AutoClose
    private final SimulatedShop other = SimulatedShop.sitemap(Items.numbered(40));

    private Operator operator;
    private Path config;

    @BeforeEach
    void startInAnEmptyFolder(@TempDir Path folder) {
        operator = new Operator(folder);
        config = folder.resolve("pricemill.yml");
    }

    @Test
    void checkPrintsTheChecklistQuotesTheTermsAndWritesNothing() throws Exception {
        shop.intercept("/", Response.html(200, HOME)).intercept("/legal/terms", Response.html(200, TERMS));

        String report = check(shop, 0);

        assertThat(report)
                .containsSubsequence(
                        "robots.txt",
                        "Crawl-delay",
                        "Terms of use",
                        "Feed or API",
                        "Pace",
                        "User-Agent",
                        "Crawl hours",
                        "Stored",
                        "shopify",
                        "Item 1",
                        "10.01",
                        "url: " + shop.url())
                .contains("You may not scrape or crawl this site.", "저작권은 회사에 귀속합니다")
                .doesNotContain("Orders ship");
        assertThat(config).doesNotExist();
        assertThat(config.resolveSibling("data")).doesNotExist();
    }

    @Test
    void checkSamplesAShopAndCountsTheRest() throws Exception {
        assertThat(check(other, 0)).contains("sitemap", "43 requests for 40 pages");
        assertThat(other.requests()).hasSizeLessThan(25);
    }

    @Test
    void checkAsksNothingThatRobotsTxtForbids() throws Exception {
        shop.robotsTxt("User-agent: *\nDisallow: /");

        assertThat(check(shop, 1)).contains("robots.txt").doesNotContain("shops:");
        assertThat(shop.requests()).extracting(Request::path).containsExactly("/robots.txt");
    }

    @Test
    void checkSaysWhenOnlyAScriptDrawsThePrices() throws Exception {
        String shell = "<html><title>Acme</title><div id=root></div><script src=/app.js></script></html>";
        other.intercept(request -> Optional.of(Response.html(200, shell))
                .filter(page -> !request.path().matches(".*\\.(txt|xml)")));

        assertThat(check(other, 1)).contains("only by script");
    }

    @Test
    void initAndAddWriteAConfigurationThatRuns() throws Exception {
        operator.types(
                        "init",
                        "--contact",
                        "ops@example.com",
                        "--delay",
                        "0s",
                        shop.url().toString())
                .exitsWith(0);
        String first = Files.readString(config) + "# my own note\n";
        Files.writeString(config, first);

        operator.types(
                        "add",
                        "--delay",
                        "0s",
                        other.url().toString(),
                        shop.url().toString())
                .exitsWith(0);

        assertThat(Files.readAllLines(config)).containsSubsequence(first.lines().toList());
        operator.types("run", "--once").exitsWith(0);
        assertThat(operator.exports("runs").column("count")).containsExactlyInAnyOrder("30", "40");
    }

    @Test
    void refusalsLeaveTheConfigurationAsItWas() throws Exception {
        assertThat(operator.types("add", shop.url().toString()).exitsWith(2).err())
                .contains("init");
        assertThat(operator.types("init").exitsWith(2).err()).contains("--contact");
        operator.types("init", "--contact", "ops@example.com").exitsWith(0);
        String written = Files.readString(config);
        shop.intercept(request -> Optional.of(Response.status(403)));

        operator.types("init", "--contact", "other@example.com").exitsWith(2);
        assertThat(operator.types("add", shop.url().toString()).exitsWith(1).out())
                .contains("Not added", "403");

        assertThat(config).hasContent(written);
    }

    /** The report on one line, because it is wrapped to a terminal's width. */
    private String check(SimulatedShop subject, int status) throws Exception {
        return operator.types("check", "--delay", "0s", subject.url().toString())
                .exitsWith(status)
                .out()
                .replaceAll("\\s+", " ");
    }

    @Test
    void checkFollowsAListedShopsRecipe() throws Exception {
        other.intercept("/teas", Response.html(200, "<div class=card><a href=/sencha>Sencha</a><b>£9.50</b></div>"));
        String settings = """
        contact: ops@example.com
        shops:
          - id: teas
            url: %s
            recipe: { list: /teas, items: %s, fields: { title: a, url: a, price: b } }
        """;

        Files.writeString(config, settings.formatted(other.url(), ".card"));
        assertThat(check(other, 0)).contains("Sencha: 9.50 GBP").doesNotContain("shops:");

        Files.writeString(config, settings.formatted(other.url(), ".tile"));
        assertThat(check(other, 1)).contains(".tile", "matches nothing");
    }
}
