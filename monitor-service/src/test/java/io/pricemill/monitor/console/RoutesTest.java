package io.pricemill.monitor.console;

import static io.pricemill.monitor.console.RunningConsole.TOKEN;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.runtime.ConsoleAccess;
import io.pricemill.monitor.console.RunningConsole.Answer;
import io.pricemill.monitor.runs.Pauses;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The routes as a script uses them, on loopback and with no password. */
class RoutesTest {
    @AutoClose
    private static RunningConsole console;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        console = new RunningConsole(folder, ConsoleAccess.LOCAL);
    }

    @Test
    void pausingAndResumingAreOneEventEachHoweverOftenTheyAreAskedFor() throws IOException {
        String shop = "/api/shops/%ED%96%A5%EC%88%98.kr";
        console.post(shop + "/pause", "");
        assertThat(console.post(shop + "/pause", "").body()).contains("향수.kr is paused.");
        assertThat(console.get(shop).json().get("freshness").asString()).isEqualTo("paused");
        assertThat(console.get(shop).json().has("next")).isFalse();

        console.post(shop + "/resume", "");
        assertThat(console.post(shop + "/resume", "").body()).contains("was not paused");
        assertThat(console.get(shop).json().at("/next/cause").asString()).isEqualTo("schedule");
        assertThat(console.eventTypes()).containsOnlyOnce("shop-paused", "shop-resumed");
    }

    @Test
    void onlyTheNewestHeldRunIsAcceptedAndNeverADismissedOne() throws IOException {
        console.release("alder", 2000);
        String older = "/api/shops/alder/runs/" + console.hold("alder");
        String dismissed = "/api/shops/alder/runs/" + console.hold("alder");
        refused(console.post(older + "/accept", ""), 409, "not the newest run");
        assertThat(console.get(older + "/hold").json().get("waiting").asBoolean())
                .isFalse();
        assertThat(console.get(dismissed + "/hold")
                        .json()
                        .at("/differences/vanished/count")
                        .asInt())
                .isEqualTo(1500);

        assertThat(console.post(dismissed + "/dismiss", "").status()).isEqualTo(200);
        refused(console.post(dismissed + "/accept", ""), 409, "was dismissed");
        assertThat(console.get("/api/status").json().get("held")).isEmpty();
        assertThat(console.eventTypes()).containsOnlyOnce("run-dismissed").doesNotContain("accept-requested");

        String newest = "/api/shops/alder/runs/" + console.hold("alder");
        assertThat(console.post(newest + "/accept", "").status()).isEqualTo(200);
        refused(console.post(newest + "/dismiss", ""), 409, "was accepted");
        assertThat(console.eventTypes()).containsOnlyOnce("accept-requested", "run-dismissed");

        JsonNode first = console.post("/api/shops/alder/crawl", "").json();
        JsonNode second = console.post("/api/shops/alder/crawl", "").json();
        assertThat(second.get("run")).isEqualTo(first.get("run"));
        assertThat(second.get("message").asString()).endsWith("is already under way.");
    }

    @Test
    void aCrawlOutsideTheShopsHoursSaysWhyItDoesNotStart() throws IOException {
        assertThat(console.post("/api/shops/%ED%96%A5%EC%88%98.kr/crawl", "").body())
                .contains("is requested", "outside its crawl hours (22:00-02:00 UTC)");
    }

    @Test
    void theStatusHasItsDocumentedFieldsAndNoShopsWholeAddress() throws IOException {
        Answer status = console.get("/api/status");

        assertThat(status.json().propertyNames())
                .containsExactly(
                        "at", "running", "site", "shops", "held", "incidents", "jobs", "alerts", "instances", "parked");
        assertThat(status.body()).contains("alder.example").doesNotContain("hidden");
    }

    @Test
    void badRequestsAreToldWhatIsWrong() throws IOException {
        refused(console.post("/api/shops/oak/crawl", ""), 404, "no shop \"oak\"");
        refused(console.post("/api/shops/alder/runs/x/accept", ""), 400, "run must be a whole number");
        refused(console.get("/api/shops/alder/runs/999/hold"), 404, "no run 999");
        refused(console.get("/api/products?search=%ff"), 400, "UTF-8");
        refused(console.get("/api/shops/alder/crawl"), 405, "GET");
        refused(console.post("/api/merge", "{\"offer\": \"a:1\"}"), 400, "needs \"other\"");
        refused(console.post("/api/split", "{\"offer\": \"a:1\", \"other\": \"\"}"), 400, "names no offer");
        refused(console.post("/api/watches", "{\"serach\": \"rose\"}"), 400, "no field \"serach\"");
        refused(console.post("/api/watches", "[".repeat(5000)), 400, "one JSON object");
        refused(console.post("/api/watches", "null"), 400, "one JSON object");
        refused(console.post("/api/watches", " ".repeat(17_000)), 413, "16384 bytes");
        refused(console.ask("POST /api/watches", "search=rose", TOKEN), 415, "application/json");
    }

    @Test
    void anotherSitesPageCanNeitherActNorRead() throws IOException {
        String pause = "POST /api/shops/alder/pause";
        String form = "Content-Type: application/x-www-form-urlencoded";

        refused(console.ask(pause, ""), 403, "X-XSRF-TOKEN");
        refused(console.ask(pause, "", TOKEN[0], "X-XSRF-TOKEN: y"), 403, "X-XSRF-TOKEN");
        refused(console.ask(pause, "_csrf=x", TOKEN[0], form), 403, "X-XSRF-TOKEN");
        refused(console.ask(pause, "", TOKEN[0], TOKEN[1], "Host: rebound.example"), 403, "host name");
        refused(console.get("/api/status", "Host: rebound.example"), 403, "host name");
        assertThat(console.get("/actuator/../api/status", "Host: rebound.example")
                        .status())
                .isEqualTo(400);
        assertThat(console.get("/actuator/health/../../api/status", "Host: rebound.example")
                        .status())
                .isEqualTo(400);
        Answer preflight = console.ask(
                "OPTIONS /api/shops/alder/pause",
                "",
                "Origin: http://localhost:1",
                "Access-Control-Request-Method: POST");
        assertThat(preflight.head()).doesNotContain("Access-Control-Allow");
        assertThat(console.bean(Pauses.class).isPaused("alder")).isFalse();
        assertThat(console.get("/").head()).contains("frame-ancestors 'none'", "nosniff", "no-store");
    }

    private static void refused(Answer answer, int status, String words) {
        assertThat(answer.status()).as(answer.body()).isEqualTo(status);
        assertThat(answer.json().get("error").asString()).contains(words);
    }
}
