package io.pricemill.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.logging.Level;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** A person with Chromium. A module that uses it names Selenium and axe among its own test dependencies. */
public class Browser implements AutoCloseable {
    private static final String AXE = """
            const done = arguments[0];
            axe.run(document, { preload: false }).then((result) => done(result.violations.map((violation) =>
                `${violation.impact} ${violation.id}: ${violation.nodes.map((node) => node.target)}`)));
            """;

    public final ChromeDriver browser = Chromium.start();

    public void until(Callable<Boolean> condition) {
        await().pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(60))
                .ignoreExceptionsInstanceOf(StaleElementReferenceException.class)
                .until(condition);
    }

    public void awaitText(String selector, String words) {
        until(() -> texts(selector).stream().anyMatch(text -> text.contains(words)));
    }

    /** Clicks on a page that may be redrawing itself. */
    public void press(String selector) {
        until(() -> {
            Optional<WebElement> target = all(selector).stream().findFirst();
            target.ifPresent(WebElement::click);
            return target.isPresent();
        });
    }

    public WebElement one(String selector) {
        return browser.findElement(By.cssSelector(selector));
    }

    public List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    public String text(String selector) {
        return one(selector).getText();
    }

    public List<String> texts(String selector) {
        return all(selector).stream().map(WebElement::getText).toList();
    }

    public void useScreen(int width, String scheme) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 1100, "deviceScaleFactor", 1, "mobile", false));
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    /** Left in {@code target/screenshots}. */
    public void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
    }

    /** All that axe finds, however minor. */
    public List<?> accessibilityFindings() throws IOException {
        try (InputStream axe = requireNonNull(Browser.class.getResourceAsStream("/axe.min.js"))) {
            browser.executeCdpCommand("Runtime.evaluate", Map.of("expression", new String(axe.readAllBytes(), UTF_8)));
        }
        return (List<?>) requireNonNull(browser.executeAsyncScript(AXE));
    }

    /** Those since the last call. */
    public List<String> consoleErrors() {
        return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                .filter(entry -> entry.getLevel().intValue() >= Level.WARNING.intValue())
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        browser.quit();
    }
}
