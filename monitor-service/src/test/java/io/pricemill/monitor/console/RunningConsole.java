package io.pricemill.monitor.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.runtime.ConsoleAccess;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.model.Service;
import io.pricemill.model.events.CollectorEvent.CrawlFinished;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.MonitorEvent.Stage;
import io.pricemill.model.events.RunDifferences;
import io.pricemill.model.events.RunDifferences.Example;
import io.pricemill.model.events.RunDifferences.Price;
import io.pricemill.model.events.RunDifferences.Sample;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.TestMonitor;
import io.pricemill.monitor.runs.Controls;
import io.pricemill.monitor.runs.RunTracker;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The monitor alone, serving its console. The test plays the validator. */
final class RunningConsole implements AutoCloseable {
    static final String MARKUP = "<img src=x onerror=alert(1)>{{title}}\"'&amp;";
    static final String[] TOKEN = {"Cookie: XSRF-TOKEN=x", "X-XSRF-TOKEN: x"};

    final TestClock clock = new TestClock("2026-07-25T05:00:00Z");
    final DatabaseAddress database = TestServers.newDatabase();
    private final ConfigurableApplicationContext monitor;

    record Answer(int status, String head, String body) {
        JsonNode json() {
            return JsonMapper.shared().readTree(body);
        }
    }

    RunningConsole(Path folder, ConsoleAccess access) throws IOException {
        Path config = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: ops@example.com
                schedule: { zone: UTC }
                rates: { ecb: off }
                alerts: { silence: 1h }
                watches: [{ brand: Alder, restock: true }]
                shops:
                  - { id: alder, url: "https://alder.example/?key=hidden" }
                  - { id: 향수.kr, url: "https://birch.example", crawl: { hours: "22:00-02:00" } }
                """);
        var endpoint = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        var instance = new Instance(Service.MONITOR, "test", endpoint, access);
        monitor = TestMonitor.start(config, database, clock, Installation.Mode.ON_REQUEST, instance);
    }

    <T> T bean(Class<T> type) {
        return monitor.getBean(type);
    }

    int port() {
        return monitor.getEnvironment().getRequiredProperty("local.server.port", Integer.class);
    }

    long release(String shop, int count) {
        long run = begin(shop);
        var report = new RunReport(clock.instant(), count, count, null, List.of());
        var release = new RunReleased(shop, run, null, 0, false, count, report);
        bean(RunTracker.class).released(release);
        bean(RunTracker.class).advanced(release, Stage.APPLIED, clock.instant());
        return run;
    }

    long hold(String shop) {
        long run = begin(shop);
        var price = new Price(new BigDecimal("80.00"), "USD");
        var cents = new Price(new BigDecimal("8E+3"), "USD");
        var differences = new RunDifferences(
                new Sample(1500, List.of(new Example("1", MARKUP, "javascript:alert(1)", price, null))),
                new Sample(0, List.of()),
                new Sample(1, List.of(new Example("2", "Rose 50 ml", "https://alder.example/rose?a&b", price, cents))));
        var reason = new HoldReason("count", new BigDecimal("0.25"), new BigDecimal("0.8"), "500 is 25% of 2000");
        var report = new RunReport(clock.instant(), 500, 2000, MARKUP, List.of());
        bean(RunTracker.class).held(new RunHeld(shop, run, List.of(reason), report, differences));
        return run;
    }

    private long begin(String shop) {
        clock.advance(Duration.ofSeconds(5));
        long run = bean(Controls.class).crawl(shop).run();
        bean(RunTracker.class).advanced(new CrawlFinished(shop, run, clock.instant()), Stage.STARTED, clock.instant());
        return run;
    }

    List<String> eventTypes() {
        return bean(JdbcClient.class)
                .sql("select type from events order by position")
                .query(String.class)
                .list();
    }

    Answer get(String path, String... headers) throws IOException {
        return ask("GET " + path, "", headers);
    }

    Answer post(String path, String json) throws IOException {
        return ask("POST " + path, json, TOKEN[0], TOKEN[1], "Content-Type: application/json");
    }

    /** By hand, because Java's client lets nobody choose the Host. HTTP/1.0 has no chunks to undo. */
    Answer ask(String request, String body, String... headers) throws IOException {
        List<String> lines = new ArrayList<>(List.of(request + " HTTP/1.0"));
        lines.addAll(List.of(headers));
        if (lines.stream().noneMatch(line -> line.startsWith("Host:"))) {
            lines.add("Host: localhost:" + port());
        }
        lines.add("Content-Length: " + body.getBytes(UTF_8).length);
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port())) {
            socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n" + body).getBytes(UTF_8));
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Answer(Integer.parseInt(parts[0].split(" ")[1]), parts[0], parts[1]);
        }
    }

    @Override
    public void close() {
        monitor.close();
    }
}
