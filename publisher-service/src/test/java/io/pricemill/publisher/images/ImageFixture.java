package io.pricemill.publisher.images;

import com.zaxxer.hikari.HikariDataSource;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.pricemill.kit.codec.ImageParts;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Service;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.PublisherEvent.ImagesWanted;
import io.pricemill.model.events.PublisherEvent.PublicationWanted;
import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.publisher.images.store.ImageStore;
import io.pricemill.simulator.shops.Pictures;
import io.pricemill.testkit.TestClock;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.awt.Color;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The publisher's image lane on a real database. The test plays the matcher and the collector. */
abstract class ImageFixture {
    final DatabaseAddress address = TestServers.newDatabase();
    final TestClock clock = new TestClock("2026-07-25T12:00:00Z");

    @AutoClose
    final HikariDataSource database = Database.connect(address, Service.PUBLISHER, "test");

    final JdbcClient jdbc = JdbcClient.create(database);
    final EventLog log = new EventLog(Service.PUBLISHER, database, new ImageViews(jdbc), clock);

    @TempDir
    Path data;

    @AutoClose
    ImageStore store;

    ImagePlanner planner;
    Storing storing;
    Settings settings;

    private int eventsSeen;

    @BeforeEach
    void createTables() {
        Database.migrate(database, Service.PUBLISHER);
        TestTables.query(address, """
                create schema matcher;
                create table matcher.catalogue_offers (shop text, id text, image text, primary key (shop, id));
                create table matcher.catalogue_shops (shop text, last_success timestamptz, offers int);
                insert into matcher.catalogue_shops values ('alder', now(), 0);
                """);
    }

    /** As a new process would. */
    void start(ImageSettings.Store place) {
        var images = new ImageSettings(place, URI.create("https://img.example/"), Duration.ZERO);
        var alder = new ShopSettings(
                "alder", URI.create("https://alder.example"), null, null, CrawlSettings.DEFAULTS, null);
        settings = new Settings("", null, null, images, null, null, List.of(alder), null);
        var installation = new Installation(settings, null, null, data, clock, Installation.Mode.SCHEDULED, null);
        store = ImageStore.of(images);
        planner = new ImagePlanner(installation, database, log);
        storing = new Storing(store, database, log, planner, new ImageMeters(new SimpleMeterRegistry()), clock);
        storing.run();
    }

    /** Offers 0, 1 and so on with these images, in place of the catalogue. */
    void release(String... images) {
        clock.advance(Duration.ofMinutes(1));
        jdbc.sql("delete from matcher.catalogue_offers").update();
        jdbc.sql("""
                insert into matcher.catalogue_offers
                select 'alder', place - 1, image from unnest(?::text[]) with ordinality as given (image, place)
                """).param(Columns.array(Arrays.asList(images))).update();
        jdbc.sql("update matcher.catalogue_shops set last_success = ?")
                .param(Times.utc(clock.instant()))
                .update();
        log.append(new PublicationWanted(null));
        planner.run();
    }

    /** The images that were asked for since the last call. */
    List<String> ordered() {
        List<Event> events = log.read("images", Event.class);
        List<Event> fresh = events.subList(eventsSeen, events.size());
        eventsSeen = events.size();
        return fresh.stream()
                .filter(ImagesWanted.class::isInstance)
                .flatMap(event -> ((ImagesWanted) event).urls().stream())
                .toList();
    }

    void deliver(String url, FetchedImage image) {
        ImageParts.split(url, image).forEach(new Deliveries(jdbc)::add);
    }

    void store(String url, Color colour) {
        deliver(url, picture(colour));
        storing.run();
    }

    Optional<String> shownFor(int offer) {
        var name = new OfferName("alder", Integer.toString(offer));
        return Optional.ofNullable(
                new StoredAddresses(jdbc, settings).of(List.of(name)).get(name));
    }

    String nameShownFor(int offer) {
        return shownFor(offer).orElseThrow().replaceAll(".*/", "");
    }

    static FetchedImage picture(Color colour) {
        return new FetchedImage.Received(Pictures.bottle("png", 60, 80, colour));
    }
}
