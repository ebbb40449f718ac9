package io.pricemill.matcher;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Database;
import io.pricemill.matcher.catalogue.CatalogueTables;
import io.pricemill.matcher.catalogue.Releases;
import io.pricemill.matcher.desk.MatchingDesk;
import io.pricemill.matcher.desk.RequestedCorrections;
import io.pricemill.matcher.products.EngineCache;
import io.pricemill.matching.Matcher;
import io.pricemill.model.Service;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Redirect;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A matcher's schema in a database of its own, with releases and commands to work on it. */
public final class StoredCatalogue implements AutoCloseable {
    private static final String[] VIEWS = Stream.of(
                    "shops",
                    "offers",
                    "history",
                    "wild_prices",
                    "imported_history",
                    "former_offers",
                    "last_product",
                    "redirects",
                    "families",
                    "doubts",
                    "answers",
                    "rates",
                    "rate_attempt")
            .map(table -> "matcher." + table)
            .toArray(String[]::new);

    public final DatabaseAddress address = TestServers.newDatabase();
    private final HikariDataSource database = Database.connect(address, Service.MATCHER, "test");
    public final JdbcClient jdbc = JdbcClient.create(database);
    private final CatalogueTables tables = new CatalogueTables(jdbc);
    public final EventLog log = new EventLog(Service.MATCHER, database, tables, Clock.systemUTC());
    public final List<String> notes = new ArrayList<>();
    public final MatchingDesk desk = new MatchingDesk(database, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC), notes::add);
    public final RequestedCorrections requested = new RequestedCorrections(database, log);
    private int engineLoads;
    private Releases releases = newInstance();
    private long run;

    public StoredCatalogue() {
        Database.migrate(database, Service.MATCHER);
    }

    public Releases newInstance() {
        return new Releases(log, jdbc, new EngineCache(jdbc, () -> {
            engineLoads++;
            return new Matcher(List.of());
        }));
    }

    public void restart() {
        releases = newInstance();
    }

    public int engineLoads() {
        return engineLoads;
    }

    public void release(String shop, OfferChanges... chunks) {
        release(releases, shop, chunks);
    }

    /** Run n ends n seconds after the epoch. */
    public void release(Releases instance, String shop, OfferChanges... chunks) {
        run++;
        Long buildsOn = jdbc.sql("select run from shops where shop = ?")
                .param(shop)
                .query(Long.class)
                .optional()
                .orElse(null);
        for (int index = 0; index < chunks.length; index++) {
            instance.stage(new ReleaseChunk(shop, run, index, chunks[index]));
        }
        var report = new RunReport(Instant.ofEpochSecond(run), 1, null, null, List.of());
        log.transact(() -> instance.apply(new RunReleased(shop, run, buildsOn, chunks.length, false, 1, report)));
    }

    /** The shop's one offer, which has the id 1, gets this title. */
    public void sell(String shop, String title) {
        release(shop, Changes.changed(Changes.titled(title, null)));
    }

    public List<ShopOffer> offers() {
        return read(Catalogue::offersByShop);
    }

    public List<PricePoint> history() {
        return read(Catalogue::history);
    }

    public List<Redirect> redirectsOf(Long... oldIds) {
        return read(catalogue -> catalogue.redirects(List.of(oldIds)).stream());
    }

    public List<Redirect> redirects() {
        return read(Catalogue::redirects);
    }

    public ShopOffer offerOf(String shop) {
        return offers().stream()
                .filter(offer -> offer.shop().equals(shop))
                .findFirst()
                .orElseThrow();
    }

    public long productOf(String shop) {
        return Long.parseLong(offerOf(shop).product());
    }

    /** Each product as the shops that sell it, such as {@code alder birch}. */
    public Set<String> groups() {
        return Set.copyOf(offers().stream()
                .collect(groupingBy(ShopOffer::product, mapping(ShopOffer::shop, joining(" "))))
                .values());
    }

    public List<String> eventTypes() {
        return TestTables.query(address, "select type from matcher.events order by position");
    }

    public List<String> views() {
        return TestTables.rows(address, VIEWS);
    }

    public void assertThatReplayGivesTheSameViews() {
        List<String> live = views();
        TestTables.truncate(address, VIEWS);
        log.replay(tables);
        assertThat(views()).isEqualTo(live);
    }

    public <T> List<T> read(Function<Catalogue, Stream<T>> rows) {
        return Catalogue.query(database, catalogue -> {
            try (Stream<T> stream = rows.apply(catalogue)) {
                return stream.toList();
            }
        });
    }

    @Override
    public void close() {
        database.close();
    }
}
