package io.pricemill.publisher.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import io.pricemill.publisher.preview.PreviewServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.springframework.core.io.ClassPathResource;

/** A person with Chromium, looking at a site that the preview serves under a sub-path. */
final class Visitor implements AutoCloseable {
    private static final String AXE = """
            const done = arguments[0];
            axe.run(document, { preload: false }).then((result) => done(result.violations.map((violation) =>
                `${violation.impact} ${violation.id}: ${violation.nodes.map((node) => node.target)}`)));
            """;

    final ChromeDriver browser = Chromium.start();
    private PreviewServer server;

    /** The folder, or the link to it, may be replaced at any time. */
    Visitor serving(Path site) {
        server = PreviewServer.start(site, "/prices", 0, List.of());
        return this;
    }

    String address(String path) {
        return server.url() + path;
    }

    void open(String path) {
        browser.get(address(path));
        awaitDrawn();
    }

    /** Follows a link to another page. */
    void follow(WebElement link) {
        String before = browser.getCurrentUrl();
        link.click();
        until(() -> !before.equals(browser.getCurrentUrl()));
        awaitDrawn();
    }

    void awaitDrawn() {
        until(() -> all("main[aria-busy=false]").size() == 1);
    }

    void until(Callable<Boolean> condition) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(60))
                .until(condition);
    }

    void type(String selector, CharSequence... keys) {
        one(selector).sendKeys(keys);
        awaitDrawn();
    }

    void search(String query) {
        one("#query").clear();
        type("#query", query);
    }

    void click(String selector) {
        one(selector).click();
        awaitDrawn();
    }

    WebElement one(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    String text(String selector) {
        return one(selector).getText();
    }

    List<String> texts(String selector) {
        return all(selector).stream().map(WebElement::getText).toList();
    }

    void useScreen(int width, String scheme) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 1100, "deviceScaleFactor", 1, "mobile", false));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    /** Left in {@code target/screenshots}. */
    void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    /** All that axe finds, however minor. */
    List<?> accessibilityFindings() throws IOException {
        browser.executeCdpCommand(
                "Runtime.evaluate",
                Map.of("expression", new ClassPathResource("axe.min.js").getContentAsString(UTF_8)));
        return (List<?>) browser.executeAsyncScript(AXE);
    }

    /** Those since the last call. */
    List<String> consoleErrors() {
        return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        browser.quit();
        if (server != null) {
            server.close();
        }
    }
}
