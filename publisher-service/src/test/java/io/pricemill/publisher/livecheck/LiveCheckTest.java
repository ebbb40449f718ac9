package io.pricemill.publisher.livecheck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import io.pricemill.kit.settings.SiteSettings;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class LiveCheckTest {
    private static final String NEW = "{\"build\":\"new\"}";
    private static final String OLD = "{\"build\":\"old\"}";
    private static final Duration BRIEFLY = Duration.ofMillis(150);
    private static final Duration PATIENTLY = Duration.ofSeconds(30);

    @TempDir
    Path site;

    private HttpServer server;
    private URI url;

    @BeforeEach
    void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.start();
        url = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/prices/");
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    @Test
    void waitsForTheBuildAskingPastCachesEachTime() throws InterruptedException {
        List<String> queries = new CopyOnWriteArrayList<>();
        serve(exchange -> {
            queries.add(exchange.getRequestURI().getQuery());
            answer(exchange, queries.size() == 1 ? 503 : 200, queries.size() < 3 ? OLD : NEW);
        });
        assertThat(check(PATIENTLY)).isEmpty();
        assertThat(queries).hasSize(3).doesNotHaveDuplicates();
    }

    @Test
    void followsRedirects() throws InterruptedException {
        server.createContext("/moved", exchange -> answer(exchange, 200, NEW));
        serve(exchange -> {
            exchange.getResponseHeaders().set("Location", "/moved");
            answer(exchange, 308, "");
        });
        assertThat(check(PATIENTLY)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | {"build":"old"}        | answered 200 with the status of build old
            200 | <!doctype html><p>new  | not JSON, such as a fallback page
            200 | ["new"]                | JSON that names no build
            200 | ''                     | an empty file
            404 | {"build":"new"}        | answered HTTP 404
            """)
    void saysWhatItSawLast(int status, String body, String expected) throws InterruptedException {
        serve(exchange -> answer(exchange, status, body));
        assertThat(check(BRIEFLY).orElseThrow()).contains("Build new is not live", url + "status.json", expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | [11]               | answered 200 with another build's data
            200 | [12] and more      | answered 200 with another build's data
            200 | <!doctype html><p> | answered 200 with a page in place of the data
            404 | [12]               | answered HTTP 404
            """)
    void theStatusIsNotEnoughWithoutTheData(int status, String body, String expected) throws Exception {
        serve(exchange -> answer(exchange, 200, NEW));
        server.createContext("/prices/data/", exchange -> answer(exchange, status, body));

        assertThat(checkWithData(Duration.ZERO).orElseThrow()).contains(url + "data/a%20b.json " + expected);
    }

    @Test
    void waitsForDataThatComesAfterTheStatus() throws Exception {
        List<String> queries = new CopyOnWriteArrayList<>();
        serve(exchange -> answer(exchange, 200, NEW));
        server.createContext("/prices/data/a b.json", exchange -> {
            queries.add(exchange.getRequestURI().getQuery());
            answer(exchange, 200, queries.size() < 2 ? "[11]" : "[12]");
        });

        assertThat(checkWithData(PATIENTLY)).isEmpty();
        assertThat(queries).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void saysWhenTheSiteIsUnreachable() throws InterruptedException {
        server.stop(0);
        assertThat(check(BRIEFLY).orElseThrow()).contains("unreachable (no connection)");
    }

    @Test
    void hangsUpOnAnEndlessBody() throws InterruptedException {
        serve(exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[8192]);
            }
        });
        assertThat(check(Duration.ZERO).orElseThrow()).contains("too much for a status file");
    }

    @Test
    void givesUpOnABodyThatStalls() throws InterruptedException {
        serve(exchange -> {
            exchange.sendResponseHeaders(200, 100);
            exchange.getResponseBody().flush();
        });
        assertThat(check(BRIEFLY).orElseThrow()).contains("no complete answer");
    }

    @Test
    void stopsWhenInterrupted() {
        serve(exchange -> answer(exchange, 200, OLD));
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> check(PATIENTLY)).isInstanceOf(InterruptedException.class);
    }

    @Test
    void withNoAddressReadsTheFolderBack() throws Exception {
        url = null;
        assertThat(check(PATIENTLY).orElseThrow()).contains("status.json does not exist");
        Files.writeString(site.resolve("status.json"), OLD, UTF_8);
        assertThat(check(PATIENTLY).orElseThrow()).contains("holds the status of build old");
        Files.writeString(site.resolve("status.json"), NEW, UTF_8);
        assertThat(check(PATIENTLY)).isEmpty();
    }

    private Optional<String> check(Duration timeout) throws InterruptedException {
        return new LiveCheck().problem("new", site, new SiteSettings("Prices", url, "en", null, null, timeout));
    }

    private Optional<String> checkWithData(Duration timeout) throws IOException, InterruptedException {
        Files.writeString(Files.createDirectory(site.resolve("data")).resolve("a b.json"), "[12]", UTF_8);
        var settings = new SiteSettings("Prices", url, "en", null, null, timeout);
        return new LiveCheck().problem("new", Witness.choose("new", site, null), site, settings);
    }

    private void serve(HttpHandler handler) {
        server.createContext("/prices/status.json", handler);
    }

    private static void answer(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }
}
