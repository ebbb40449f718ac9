package io.pricemill.matcher.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class ReleasesTest {
    private static final String CODE = "4006381333931";

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource database = Database.connect(address, Service.MATCHER, "test");

    private final JdbcClient jdbc = JdbcClient.create(database);
    private final CatalogueTables tables = new CatalogueTables(jdbc);
    private final EventLog log = new EventLog(Service.MATCHER, database, tables, Clock.systemUTC());
    private final Releases releases = new Releases(log, jdbc, new Candidates(jdbc));
    private final Map<String, Long> lastRuns = new HashMap<>();
    private long run;

    @BeforeEach
    void migrate() {
        Database.migrate(database, Service.MATCHER);
    }

    @Test
    void historyGainsAPointAtFirstSightAndAtEachChangeOfPriceListPriceCurrencyOrStockOnly() {
        release("alder", changed(priced("10", null, "USD", Availability.IN_STOCK)));
        release("alder", changed(titled("Renamed", null)));
        release("alder");
        release("alder", changed(priced("9", null, "USD", Availability.IN_STOCK)));
        release("alder", changed(priced("9", "10", "USD", Availability.IN_STOCK)));
        release("alder", changed(priced("9", "10", "EUR", Availability.IN_STOCK)));
        release("alder", changed(priced("9", "10", "EUR", Availability.OUT_OF_STOCK)));

        assertThat(history()).extracting(point -> point.at().getEpochSecond()).containsExactly(1L, 4L, 5L, 6L, 7L);
    }

    @Test
    void anOfferThatIsMissingOnceKeepsItsProductAndOneThatLeavesKeepsItsHistory() {
        release("alder", changed(titled("Fig", null)));
        String product = productOf("alder");
        release("alder", missing());
        assertThat(offers().get(0).offer().availability()).isEqualTo(Availability.MISSING);
        release("alder", changed(titled("Fig", null)));
        assertThat(productOf("alder")).isEqualTo(product);

        release("alder", missing());
        release("alder", removed());

        assertThat(offers()).isEmpty();
        assertThat(history())
                .extracting(point -> point.availability().code())
                .containsExactly("in_stock", "missing", "in_stock", "missing");
    }

    @Test
    void anOfferWasSeenAtItsShopsLastReleaseUnlessThatListsItAsNotSeen() {
        var notSeen = new OfferChanges(List.of(), List.of(), List.of(), List.of("1"));
        release("alder", changed(titled("Fig", null)));
        List<Long> seenAt = new ArrayList<>();
        for (boolean seen : List.of(true, false, false, true, false)) {
            release("alder", seen ? new OfferChanges[0] : new OfferChanges[] {notSeen});
            seenAt.add(offers().get(0).seenAt().getEpochSecond());
        }

        assertThat(seenAt).containsExactly(2L, 2L, 2L, 5L, 5L);
    }

    @Test
    void aProductKeepsItsIdAsOffersJoinChangeAndLeave() {
        release("alder", changed(titled("Fig 50ml", null)));
        String product = productOf("alder");
        release("birch", changed(titled("Fig – 50 ml", CODE)));
        release("cedar", changed(titled("Figue", CODE)));
        assertThat(offers()).extracting(ShopOffer::product).containsExactly(product, product, product);
        assertThat(TestTables.query(address, "select reason from matcher.catalogue_offers order by shop"))
                .containsExactly("same brand, name and size", "same barcode 0" + CODE, "same barcode 0" + CODE);

        release("alder", changed(titled("Fig 100ml", null)));

        assertThat(productOf("birch"))
                .isEqualTo(product)
                .isEqualTo(productOf("cedar"))
                .isNotEqualTo(productOf("alder"));
    }

    @Test
    void offersPartWhenTheOneThatLinkedThemLeaves() {
        release("alder", changed(titled("Fig", null)));
        release("birch", changed(titled("Fig", CODE)));
        release("cedar", changed(titled("Figue", CODE)));
        release("birch", removed());

        assertThat(productOf("alder")).isNotEqualTo(productOf("cedar"));
    }

    @Test
    void aReleaseWithAChunkMissingOrOnAnotherBaseChangesNothing() {
        releases.stage(new ReleaseChunk("alder", 5, 0, changed(titled("Fig", null))));

        assertThatThrownBy(() -> apply("alder", 5, null, 2)).hasMessageContaining("chunk 1");
        assertThatThrownBy(() -> apply("alder", 5, 4L, 1)).hasMessageContaining("builds on run 4");
        assertThat(TestTables.rows(address, "matcher.offers", "matcher.history", "matcher.events"))
                .isEmpty();
    }

    @Test
    void theViewsComeBackFromTheEvents() {
        release("alder", changed(titled("Fig", null)));
        release("birch", changed(titled("Fig", CODE)));
        release("alder", missing());
        String[] views = {"matcher.shops", "matcher.offers", "matcher.history"};
        List<String> live = TestTables.rows(address, views);

        TestTables.truncate(address, views);
        log.replay(tables);

        assertThat(TestTables.rows(address, views)).hasSize(2 + 2 + 3).isEqualTo(live);
    }

    /** Run n ends n seconds after the epoch. */
    private void release(String shop, OfferChanges... chunks) {
        run++;
        for (int index = 0; index < chunks.length; index++) {
            releases.stage(new ReleaseChunk(shop, run, index, chunks[index]));
        }
        apply(shop, run, lastRuns.put(shop, run), chunks.length);
    }

    private void apply(String shop, long number, Long buildsOn, int chunks) {
        var report = new RunReport(Instant.ofEpochSecond(number), 1, null, null, List.of());
        log.transact(() -> releases.apply(new RunReleased(shop, number, buildsOn, chunks, false, 1, report)));
    }

    private List<ShopOffer> offers() {
        List<ShopOffer> offers = new ArrayList<>();
        Catalogue.read(database, catalogue -> catalogue.offersByShop().forEach(offers::add));
        return offers;
    }

    private List<PricePoint> history() {
        List<PricePoint> points = new ArrayList<>();
        Catalogue.read(database, catalogue -> catalogue.history().forEach(points::add));
        return points;
    }

    private String productOf(String shop) {
        return offers().stream()
                .filter(offer -> offer.shop().equals(shop))
                .findFirst()
                .orElseThrow()
                .product();
    }

    private static OfferChanges changed(Offer offer) {
        return new OfferChanges(List.of(new ListedOffer("1", null, offer)), List.of(), List.of(), List.of());
    }

    private static OfferChanges missing() {
        return new OfferChanges(List.of(), List.of("1"), List.of(), List.of("1"));
    }

    private static OfferChanges removed() {
        return new OfferChanges(List.of(), List.of(), List.of("1"), List.of());
    }

    private static Offer titled(String title, String gtin) {
        return new Offer(
                "1", title, "Acme", null, gtin, BigDecimal.TEN, null, "USD", Availability.IN_STOCK, null, null);
    }

    private static Offer priced(String price, String listPrice, String currency, Availability stock) {
        BigDecimal list = listPrice == null ? null : new BigDecimal(listPrice);
        return new Offer("1", "Fig", "Acme", null, null, new BigDecimal(price), list, currency, stock, null, null);
    }
}
