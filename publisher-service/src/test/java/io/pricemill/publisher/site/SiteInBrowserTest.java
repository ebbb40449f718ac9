package io.pricemill.publisher.site;

import static io.pricemill.model.offers.Availability.MISSING;
import static io.pricemill.model.offers.Availability.OUT_OF_STOCK;
import static io.pricemill.model.offers.Availability.PREORDER;
import static io.pricemill.publisher.site.Samples.at;
import static io.pricemill.publisher.site.Samples.product;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.pricemill.model.offers.Product;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** Drives rendered sites, each served under a sub-path. Screenshots are left in {@code target/screenshots}. */
class SiteInBrowserTest {
    private static final Instant NOW = Instant.now();
    private static final String MARKUP = "<img src=x onerror=alert(1)> <b>Musk</b> &amp; co";
    private static final List<Product> SCENTS = List.of(
            product("a", "Acme", "Fig Eau de Parfum 150 ml", at("alder", "140"), at("birch", "140")),
            product("b", "Acme", "Fig Eau de Parfum 500ml", at("alder", "1310")),
            product(
                    "c",
                    "Acme",
                    "Fig Eau de Parfum – 50 ml",
                    at("alder", "100"),
                    at("birch", "72.5").was("90").holding(50),
                    at("cedar", "60").being(OUT_OF_STOCK),
                    at("dogwood", "55").being(MISSING),
                    at("elm", "50").seen(NOW.minus(Duration.ofHours(73)))),
            product(
                    "d",
                    "Maison Lumière",
                    "L’Été Doré Crème Parfumée 200ml",
                    at("alder", "48").seen(NOW.minus(Duration.ofHours(71))),
                    at("birch", "52").being(PREORDER),
                    at("cedar", "39").in("EUR")),
            product(
                    "e",
                    "달빛",
                    "제주 감귤 향수 30ml",
                    at("hanok", "42000").in("KRW"),
                    at("namu", "39000").in("KRW").was("45000")),
            product(
                    "f",
                    "Nørd",
                    "Vetiver Candle",
                    at("alder", "30").in(null),
                    at("birch", "20").in(null)),
            product("g", null, MARKUP, at("alder", "5").linking("javascript:alert(1)")),
            product(
                    "h",
                    "Oakmoss",
                    "Amber Oil",
                    at("alder", "18").being(OUT_OF_STOCK),
                    at("birch", "19").being(MISSING)));
    private static final int SOAPS = 20_000;

    @TempDir
    static Path served;

    private static ChromeDriver browser;
    private static HttpServer server;

    @BeforeAll
    static void start() throws IOException {
        browser = Chromium.start();
        render("scents", SCENTS.stream());
        render("empty", Stream.empty());
        Stream<Product> soaps = IntStream.range(0, SOAPS)
                .mapToObj(number -> product("a" + number, "Suds", "Soap no. " + number, at("alder", "3")));
        render("large", Stream.concat(soaps, Stream.of(SCENTS.get(2))));
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", SiteInBrowserTest::serve);
        server.start();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.quit();
        }
        if (server != null) {
            server.stop(0);
        }
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        assertThat(consoleErrors()).isEmpty();
    }

    @Test
    void showsEachShopsPriceAndMarksTheCheapestThatCanBeBought() {
        open("scents/?q=fig+50ml");
        assertThat(texts(".shop")).containsExactly("birch", "alder", "elm", "dogwood", "cedar");
        assertThat(texts(".price")).containsExactly("$72.50", "$100.00", "$50.00", "$55.00", "$60.00");
        assertThat(texts(".notes"))
                .contains(
                        "In stock · $145.00 / 100 ml",
                        "Sold out · $120.00 / 100 ml",
                        "No longer listed · $110.00 / 100 ml");
        assertThat(texts(".notes").get(2)).startsWith("Last seen");
        assertThat(texts(".cheapest .mark")).containsExactly("Cheapest");
        assertThat(texts(".cheapest s")).containsExactly("$90.00");
        assertThat(one(".cheapest a").getDomAttribute("href")).isEqualTo("https://birch.example/item");
        assertThat(one("#freshness").getText()).startsWith("Prices as of").doesNotContain("out of date");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            150 ml  | alder birch | Cheapest Cheapest
            dore    | alder       | Cheapest in USD
            vetiver | ''          | ''
            amber   | ''          | ''
            500 ml  | ''          | ''
            """)
    void marksOnlyWhatWasReallyCompared(String query, String shops, String marks) {
        open("scents/");
        type(query);
        assertThat(texts(".title")).hasSize(1);
        assertThat(String.join(" ", texts(".cheapest .shop"))).isEqualTo(shops);
        assertThat(String.join(" ", texts(".mark"))).isEqualTo(marks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FIG 50ml      | Fig Eau de Parfum – 50 ml
            acme 500 ml   | Fig Eau de Parfum 500ml
            lumiere crem  | L’Été Doré Crème Parfumée 200ml
            lété          | L’Été Doré Crème Parfumée 200ml
            nord          | Vetiver Candle
            감귤향수        | 제주 감귤 향수 30ml
            달빛 햐        | 제주 감귤 향수 30ml
            """)
    void findsAProductHoweverItIsTyped(String query, String title) {
        open("scents/");
        type(query);
        assertThat(texts(".title")).containsExactly(title);
    }

    @Test
    void theQuerySurvivesAReload() {
        open("scents/");
        type("<i>rose (");
        browser.navigate().refresh();
        awaitLoaded();
        assertThat(one("#summary").getText()).isEqualTo("Nothing matches “<i>rose (”.");
    }

    @Test
    void markupInATitleStaysTextAndOnlyWebAddressesAreLinked() {
        open("scents/?q=musk");
        assertThat(texts(".title")).containsExactly(MARKUP);
        assertThat(texts("#products img, #products b, #products a")).isEmpty();
    }

    @Test
    void listsTheMostComparedFirstAndShowsMoreOnRequest() {
        open("large/");
        assertThat(one("#summary").getText()).isEqualTo("20,001 products");
        assertThat(one(".title").getText()).isEqualTo("Fig Eau de Parfum – 50 ml");
        int firstPage = all(".product").size();
        one("#more").click();
        assertThat(all(".product")).hasSize(2 * firstPage);

        type("soap 19999");
        assertThat(texts(".title")).containsExactly("Soap no. 19999");
        assertThat(one("#more").isDisplayed()).isFalse();
    }

    @Test
    void anEmptyCatalogueSaysSo() {
        open("empty/");
        assertThat(one("#summary").getText()).isEqualTo("No products yet.");
    }

    @Test
    void saysSoWhenLoadingFails() throws IOException {
        render("broken", SCENTS.stream());
        Files.move(served.resolve("broken/data/v1/products"), served.resolve("broken/lost"));
        open("broken/");
        assertThat(one("#failure").getText()).contains("could not be loaded");
        assertThat(consoleErrors()).anyMatch(error -> error.contains("404"));
    }

    @ParameterizedTest
    @CsvSource({"1280, light", "1280, dark", "360, light", "360, dark"})
    void fitsTheScreen(int width, String scheme) throws IOException {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 1000, "deviceScaleFactor", 1, "mobile", false));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
        open("scents/");
        Path screenshots = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(screenshots.resolve(width + "-" + scheme + ".png"), browser.getScreenshotAs(OutputType.BYTES));

        WebElement page = one("html");
        assertThat(page.getDomProperty("scrollWidth")).isEqualTo(page.getDomProperty("clientWidth"));
    }

    private static void render(String name, Stream<Product> products) throws IOException {
        var status = new SiteStatus("b1", NOW, NOW, List.of());
        Path folder = Files.createDirectory(served.resolve(name));
        SiteRenderer.render(
                folder,
                Samples.settings("Scent prices", null),
                status,
                products.iterator(),
                Collections.emptyIterator());
    }

    private static void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath().substring(1);
            Path file = served.resolve(path.endsWith("/") ? path + "index.html" : path);
            if (!Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.getResponseHeaders().set("Content-Type", URLConnection.guessContentTypeFromName(file.toString()));
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }

    private static void open(String path) {
        browser.get("http://127.0.0.1:" + server.getAddress().getPort() + "/" + path);
        awaitLoaded();
    }

    private static void awaitLoaded() {
        await().pollDelay(Duration.ZERO)
                .atMost(Duration.ofSeconds(60))
                .until(() -> !one("#summary").getText().startsWith("Loading"));
    }

    private static void type(String query) {
        one("#query").sendKeys(query, Keys.ENTER);
    }

    private static WebElement one(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    private static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    private static List<String> texts(String selector) {
        return all(selector).stream().map(WebElement::getText).toList();
    }

    /** Those since the last call. */
    private static List<String> consoleErrors() {
        return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }
}
