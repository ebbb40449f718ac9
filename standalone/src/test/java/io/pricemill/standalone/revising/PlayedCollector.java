package io.pricemill.standalone.revising;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.codec.Json;
import io.pricemill.kit.codec.PageParts;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.RevisionRequested;
import io.pricemill.model.events.Revision;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.model.pages.RawRecord;
import io.pricemill.model.pages.RawRecord.RunEnd;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.runs.RevisionBook;
import io.pricemill.monitor.runs.Revisions;
import io.pricemill.monitor.runs.Run;
import io.pricemill.platforms.Platforms;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.Ports;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.standalone.rebuilding.AllViews;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import tools.jackson.databind.JsonNode;

/** The four services that a command starts, on real servers. The test takes the collector's part, and sends the pages. */
final class PlayedCollector implements AutoCloseable {
    final DatabaseAddress database = TestServers.newDatabase();
    final Desk desk;
    final Revisions revisions;
    private final Path folder;
    private final String head;
    private final Map<String, String> keysOfShops = new TreeMap<>();
    private final Pipeline pipeline;
    private final HikariDataSource matcher;
    private final Instant firstCrawl = Instant.now().minus(Duration.ofHours(2));
    private volatile Settings settings;

    PlayedCollector(Path folder, String head, List<String> shops) {
        this.folder = folder;
        this.head = head;
        shops.forEach(shop -> keysOfShops.put(shop, "currency: USD"));
        load();
        var commands = new Installation.Commands("pricemill", "");
        pipeline = Pipeline.start(
                new Installation(
                        () -> settings,
                        database,
                        TestServers.broker(),
                        folder,
                        Clock.systemUTC(),
                        Installation.Mode.NEVER,
                        commands),
                Ports.NONE);
        desk = pipeline.fromMonitor(Desk.class);
        revisions = pipeline.fromMonitor(Revisions.class);
        matcher = Sessions.connect(database, Service.MATCHER);
    }

    /** A product page that states no currency, and shows twice its price outside its structured data. */
    static Page page(String shop, String id, int price) {
        String html = """
                <script type="application/ld+json">
                {"@type": "Product", "sku": "%s", "name": "%s %s",
                 "offers": {"@type": "Offer", "price": "%d.00", "availability": "https://schema.org/InStock"}}
                </script><b class="double">%d.00</b>""".formatted(id, shop, id, price, 2 * price);
        String url = urlOf(shop, id);
        return Page.product("sitemap", url, new Document(url, "text/html", html.getBytes(UTF_8)));
    }

    static Page unread(String shop, String id, PageState state) {
        return Page.unread("sitemap", urlOf(shop, id), state, null);
    }

    void configure(String shop, String keys) {
        keysOfShops.put(shop, keys);
        load();
    }

    /** With nanoseconds, which the database rounds off. */
    Instant endOf(long run) {
        return firstCrawl.truncatedTo(ChronoUnit.SECONDS).plusSeconds(run).plusNanos(2_500);
    }

    Instant storedEndOf(long run) {
        return endOf(run).plusNanos(500);
    }

    long begin(String shop) {
        desk.requests().crawl(shop, Cause.OPERATOR, newest -> true);
        return desk.runs().newest(shop).orElseThrow().number();
    }

    void send(String shop, long run, List<Page> pages, int pagesInAll, String cutOff) {
        List<RawRecord> records = new ArrayList<>();
        for (int number = 0; number < pages.size(); number++) {
            records.addAll(PageParts.split(shop, run, number, pages.get(number)));
        }
        records.add(new RunEnd(shop, run, pagesInAll, cutOff, endOf(run)));
        records.forEach(record -> broker().send(Topics.PAGES, shop, Binary.write(record)));
    }

    /** A complete run, once it is judged and, if released, in the catalogue. */
    long crawl(String shop, Page... pages) {
        long run = begin(shop);
        send(shop, run, List.of(pages), pages.length, null);
        return verdictOn(run).number();
    }

    Run verdictOn(long run) {
        return eventually(
                () -> desk.runs().numbered(run).filter(now -> !now.isOpen() && (now.applied() || !now.wasReleased())));
    }

    void accept(long run) {
        desk.requests().accept(desk.runs().numbered(run).orElseThrow());
        eventually(() -> desk.runs().numbered(run).filter(now -> now.wasReleased() && now.applied()));
    }

    RevisionBook.Answer revise(Revision.Kind kind, long run) {
        return answerTo(revisions.ask(kind, run));
    }

    RevisionBook.Answer answerTo(Revision revision) {
        return eventually(() -> revisions.answerTo(revision));
    }

    /** Past the monitor's own checks, as when its view is behind. */
    RevisionBook.Answer insist(Revision revision) {
        pipeline.fromMonitor(EventLog.class).append(new RevisionRequested(revision));
        return answerTo(revision);
    }

    JsonNode publish() throws IOException {
        long request = desk.requests().publish();
        eventually(() -> Optional.of(desk.publications().state()).filter(site -> site.answered() >= request));
        return Json.MAPPER.readTree(Files.readString(folder.resolve("site/status.json")));
    }

    void expireAllPages() throws Exception {
        String topic = broker().prefix() + Topics.PAGES;
        try (var admin = Admin.create(broker().clientProperties("test"))) {
            var everything = RecordsToDelete.beforeOffset(-1);
            admin.deleteRecords(
                            admin.describeTopics(List.of(topic)).allTopicNames().get().get(topic).partitions().stream()
                                    .collect(toMap(
                                            each -> new TopicPartition(topic, each.partition()), each -> everything)))
                    .all()
                    .get();
        }
    }

    List<ShopOffer> offers(String shop) {
        return read(catalogue ->
                catalogue.offersByShop().filter(offer -> offer.shop().equals(shop)));
    }

    List<PricePoint> history(String shop) {
        return read(
                catalogue -> catalogue.history().filter(point -> point.shop().equals(shop)));
    }

    List<AllViews.Findings> unsoundViews() {
        try (var views = new AllViews(service -> Sessions.open(database, service), () -> {})) {
            return views.verify().stream()
                    .filter(findings -> !findings.areSound())
                    .toList();
        }
    }

    private <T> List<T> read(Function<Catalogue, Stream<T>> rows) {
        return Catalogue.query(matcher, catalogue -> {
            try (Stream<T> stream = rows.apply(catalogue)) {
                return stream.toList();
            }
        });
    }

    private Broker broker() {
        return pipeline.fromMonitor(Broker.class);
    }

    private void load() {
        String shops = keysOfShops.entrySet().stream()
                .map(shop ->
                        "  - { id: %s, url: 'https://%1$s.example', %s }".formatted(shop.getKey(), shop.getValue()))
                .collect(joining("\n"));
        try {
            Path file = Files.writeString(folder.resolve("pricemill.yml"), head + "shops:\n" + shops);
            settings = SettingsFile.load(file, Map.of(), Platforms.names());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String urlOf(String shop, String id) {
        return "https://%s.example/%s".formatted(shop, id);
    }

    private static <T> T eventually(Supplier<Optional<T>> answer) {
        return await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(2))
                .until(answer::get, Optional::isPresent)
                .orElseThrow();
    }

    @Override
    public void close() {
        matcher.close();
        pipeline.close();
    }
}
