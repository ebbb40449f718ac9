package io.pricemill.monitor;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.runtime.ServiceLauncher;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Workers;
import io.pricemill.model.Service;
import io.pricemill.model.events.CollectorEvent.CrawlFinished;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.MonitorEvent.Stage;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.RunFailed;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.RunTracker;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.springframework.context.ConfigurableApplicationContext;

/** The real monitor, whose tasks run when the test moves its clock. The other services' reports are played to it. */
final class SimulatedTime implements AutoCloseable {
    private static final Duration STEP = Duration.ofMinutes(30);

    /** What becomes of a shop's runs, one step after they were requested. */
    enum Fate {
        RELEASED,
        HELD,
        FAILED,
        STILL_CRAWLING
    }

    final DatabaseAddress database = TestServers.newDatabase();
    final TestClock clock;

    private final Path folder;
    private final Map<String, Fate> fates = new HashMap<>();
    private final AtomicReference<Settings> settings = new AtomicReference<>();
    private int listings = 79;
    private ConfigurableApplicationContext monitor;

    SimulatedTime(Path folder, String now) {
        this.folder = folder;
        this.clock = new TestClock(now);
    }

    /** Starts the monitor, or starts it again, with these lines of configuration. */
    void start(String lines, List<String> shops) throws IOException, InterruptedException {
        start(lines, shops, TestServers.broker());
    }

    void start(String lines, List<String> shops, BrokerAddress broker) throws IOException, InterruptedException {
        close();
        configure(lines, shops);
        var installation = new Installation(
                settings::get,
                database,
                broker,
                folder,
                clock,
                Installation.Mode.SCHEDULED,
                new Installation.Commands("pricemill", ""));
        monitor = ServiceLauncher.start(
                MonitorApplication.class, installation, new Instance(Service.MONITOR, "test", null));
        monitor.getBean("workers", Workers.class).stop();
        look();
    }

    /** Edits the configuration of the running monitor. */
    void configure(String lines, List<String> shops) throws IOException {
        String list = shops.stream()
                .map(shop -> "{ id: %s, url: 'https://%s.example' }".formatted(shop, shop))
                .collect(joining(", "));
        Path config = Files.writeString(folder.resolve("pricemill.yml"), """
                contact: ops@example.com
                rates: { ecb: off }
                shops: [%s]
                %s
                """.formatted(list, lines));
        settings.set(SettingsFile.load(config, Map.of(), List.of()));
    }

    <T> T get(Class<T> type) {
        return monitor.getBean(type);
    }

    void fromNowOn(Fate fate, List<String> shops) {
        shops.forEach(shop -> fates.put(shop, fate));
    }

    void fromNowOnFind(int count) {
        listings = count;
    }

    void runUntil(String time) throws InterruptedException {
        Instant end = Instant.parse(time);
        while (clock.instant().isBefore(end)) {
            Duration left = Duration.between(clock.instant(), end);
            clock.advance(left.compareTo(STEP) < 0 ? left : STEP);
            List<Run> open = get(Runs.class).open();
            for (Run run : open) {
                if (report(run)) {
                    // The monitor also looks between any two verdicts.
                    run("shopWatch");
                }
            }
            look();
        }
    }

    void look() throws InterruptedException {
        run("shopChanges");
        run("scheduler");
        run("shopWatch");
    }

    void run(String task) throws InterruptedException {
        monitor.getBean(task, Task.class).run();
    }

    void reach(Stage stage, Run run) {
        Instant now = clock.instant();
        get(RunTracker.class).advanced(new CrawlFinished(run.shop(), run.number(), now), stage, now);
    }

    List<Run> runsOf(String shop) {
        return get(Runs.class).all().stream()
                .filter(run -> run.shop().equals(shop))
                .toList();
    }

    /** When and why each run was requested. */
    List<String> requestsOf(String shop) {
        return runsOf(shop).stream()
                .map(run -> run.requestedAt() + " " + run.cause().code())
                .toList();
    }

    List<Alert> alerts() {
        return get(AlertBook.class).after(0).stream()
                .map(AlertBook.Entry::alert)
                .toList();
    }

    /** When each alert was raised, and its title. */
    List<String> headlines() {
        return get(AlertBook.class).after(0).stream()
                .map(entry -> entry.raisedAt() + " " + entry.alert().title())
                .toList();
    }

    /** False if the run goes on. */
    private boolean report(Run run) {
        Fate fate = fates.getOrDefault(run.shop(), Fate.RELEASED);
        if (fate == Fate.STILL_CRAWLING
                || clock.instant().isBefore(run.requestedAt().plus(STEP))) {
            return false;
        }
        RunTracker tracker = get(RunTracker.class);
        var report = new RunReport(clock.instant(), listings, 100, null, List.of());
        var tooFew = new HoldReason("min-ratio", BigDecimal.ONE, BigDecimal.TEN, "79 listings are too few");
        switch (fate) {
            case HELD -> tracker.held(new RunHeld(run.shop(), run.number(), List.of(tooFew), report));
            case FAILED -> tracker.failed(new RunFailed(run.shop(), run.number(), "403 @everyone", report));
            default -> tracker.released(new RunReleased(run.shop(), run.number(), null, 0, false, 79, report));
        }
        return true;
    }

    @Override
    public void close() {
        if (monitor != null) {
            monitor.close();
        }
    }
}
