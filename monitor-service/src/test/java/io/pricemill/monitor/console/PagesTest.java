package io.pricemill.monitor.console;

import static io.pricemill.monitor.console.RunningConsole.MARKUP;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.runtime.ConsoleAccess;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.model.events.CollectorEvent.CrawlFinished;
import io.pricemill.model.events.MonitorEvent.Stage;
import io.pricemill.model.jobs.Activity;
import io.pricemill.model.jobs.SystemJob;
import io.pricemill.monitor.runs.RunTracker;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.monitor.watch.HeartbeatBoard;
import io.pricemill.testkit.Browser;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages in Chromium, behind a password, with shop text that looks like markup. */
class PagesTest {
    private static final String PASSWORD = "a-long-password";

    @AutoClose
    private static RunningConsole console;

    @AutoClose
    private static Browser operator;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        operator = new Browser();
        console = new RunningConsole(folder, new ConsoleAccess(null, PASSWORD, List.of()));
        console.release("alder", 2000);
    }

    @Test
    void aHeldRunShowsItsNumbersAndExamplesAsTextAndCanBeDismissedOrAccepted() throws IOException {
        console.hold("alder");
        open("/");
        operator.press("#held a");
        operator.awaitText("#hold", "Offers that vanished: 1,500");

        assertThat(operator.text("#hold")).contains("500 is 25% of 2000", MARKUP, "80.00 USD → 8000 USD");
        assertThat(operator.all("main img")).isEmpty();
        assertThat(operator.all("#hold a[href]"))
                .extracting(link -> link.getDomAttribute("href"))
                .containsExactly("https://alder.example/rose?a&b");

        operator.press("[data-route$=dismiss] button");
        operator.awaitText("#runs", "dismissed");
        assertThat(operator.text("#hold")).isEmpty();

        long next = console.hold("alder");
        operator.awaitText("#hold", "Run " + next + " is held");
        operator.press("[data-route$=accept] button");
        operator.browser.switchTo().alert().accept();
        operator.awaitText("#notice", "run " + next + " is accepted");
        assertThat(console.eventTypes()).containsOnlyOnce("run-dismissed", "accept-requested");
    }

    @Test
    void aShopIsPausedResumedAndCrawledAndItsProgressArrivesByItself() {
        String row = "#shops tbody tr:nth-child(2)";
        open("/");
        operator.press(row + " [data-route$=pause] button");
        operator.awaitText(row, "when resumed");
        operator.press(row + " [data-route$=resume] button");
        operator.awaitText(row, "on request");
        operator.press(row + " [data-route$=crawl] button");
        operator.awaitText("#jobs", "waiting for a collector");

        long run = console.bean(Runs.class).newest("향수.kr").orElseThrow().number();
        Instant now = console.clock.instant();
        console.bean(RunTracker.class).advanced(new CrawlFinished("향수.kr", run, now), Stage.STARTED, now);
        var images = new Activity(new SystemJob(SystemJob.Kind.IMAGES, null, "new offers", now), "storing", 30, 1200);
        var progress = new Heartbeat.Progress("향수.kr", run, 41, 40);
        var trouble = new Heartbeat.Trouble("crawling", MARKUP);
        console.bean(HeartbeatBoard.class)
                .heard(new Heartbeat(
                        Service.COLLECTOR, "one", List.of(progress), List.of(trouble), List.of(images), false));

        operator.awaitText("#jobs", "41 requests, 40 pages");
        assertThat(operator.text("#jobs")).contains("storing, 30 of 1,200");
        assertThat(operator.texts("#jobs td:first-child .badge")).containsExactlyInAnyOrder("crawl", "system");
        assertThat(operator.browser.switchTo().activeElement().getText()).isEqualTo("Crawl now");
        open("/system");
        assertThat(operator.text("#instances")).contains("Crawl 향수.kr", MARKUP);
    }

    @Test
    void aWatchIsRefusedWithItsCauseThenAddedAndRemoved() {
        open("/watches");
        operator.one("[name=search]").sendKeys("rose");
        operator.one(".fields [name=name]").sendKeys(MARKUP);
        operator.one("[name=drop]").sendKeys("much");
        operator.press("form.card button");
        operator.awaitText("#notice.bad", "drop");

        operator.one("[name=drop]").clear();
        operator.one("[name=record_low]").click();
        operator.press("form.card button");
        operator.awaitText("#watches", MARKUP);
        assertThat(operator.all("#watches button")).hasSize(1);

        operator.press("#watches button");
        operator.browser.switchTo().alert().accept();
        operator.until(() -> operator.all("#watches tbody tr").size() == 1);
        assertThat(operator.text("#watches")).contains("in the configuration");
    }

    @Test
    void aPageThatCannotBeRefreshedSaysSo() {
        open("/jobs");
        operator.browser.executeCdpCommand("Network.enable", Map.of());
        operator.browser.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/jobs")));
        operator.awaitText("#offline", "out of date");

        operator.browser.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
        operator.until(() -> operator.text("#offline").isEmpty());
    }

    private static void open(String path) {
        operator.useScreen(1280, "light");
        operator.browser.get("http://operator:%s@127.0.0.1:%s%s".formatted(PASSWORD, console.port(), path));
    }
}
