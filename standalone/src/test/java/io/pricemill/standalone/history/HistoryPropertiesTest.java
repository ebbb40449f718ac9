package io.pricemill.standalone.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.catalogue.CatalogueTables;
import io.pricemill.matcher.catalogue.Releases;
import io.pricemill.matcher.products.EngineCache;
import io.pricemill.matching.Matcher;
import io.pricemill.model.Service;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Reading;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.testkit.TestServers;
import io.pricemill.validator.release.ReadPage;
import io.pricemill.validator.release.Survey;
import io.pricemill.validator.runs.Released;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Random runs through the validator's and the matcher's tables, against a {@link ModelOffer} for each offer. */
class HistoryPropertiesTest {
    private static final int OFFERS = 100;
    private static final int RUNS = 30;

    private final DatabaseAddress address = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource validator = Sessions.open(address, Service.VALIDATOR);

    @AutoClose
    private final HikariDataSource matcher = Sessions.open(address, Service.MATCHER);

    private final Released released = new Released(JdbcClient.create(validator));
    private final JdbcClient jdbc = JdbcClient.create(matcher);
    private final EventLog log = new EventLog(Service.MATCHER, matcher, new CatalogueTables(jdbc), Clock.systemUTC());
    private final Releases releases = new Releases(log, jdbc, new EngineCache(jdbc, () -> new Matcher(List.of())));
    private final Map<String, ModelOffer> model = new TreeMap<>();
    private final Map<String, Offer> shelf = new HashMap<>();
    private Random random;

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void offersAndHistoryAreThoseOfTheModelAfterEveryRun(long seed) {
        random = new Random(seed);
        List<PricePoint> atHalfTime = List.of();
        for (long run = 1; run <= RUNS; run++) {
            boolean complete = random.nextInt(5) > 0;
            List<ReadPage> pages = new ArrayList<>();
            for (int id = 0; id < OFFERS; id++) {
                visit(Integer.toString(id), Instant.ofEpochSecond(run), complete, pages);
            }
            release(run, pages, complete);

            assertThat(read(Catalogue::history)).as("run %d", run).isEqualTo(expectedHistory());
            assertThatTheOffersAreTheModels();
            atHalfTime = run == RUNS / 2 ? expectedHistory() : atHalfTime;
        }

        assertThat(read(all -> all.historyAt("alder", RUNS / 2).pointsOf(model.keySet()).values().stream()
                        .flatMap(List::stream)))
                .containsExactlyInAnyOrderElementsOf(atHalfTime);
        assertThat(expectedHistory())
                .anyMatch(PricePoint::isUnconfirmed)
                .anyMatch(point -> point.confirmedAt() != null)
                .anyMatch(point -> point.availability() == Availability.MISSING);
    }

    private void assertThatTheOffersAreTheModels() {
        List<ShopOffer> offers = read(Catalogue::offersByShop);
        assertThat(offers)
                .map(held -> held.offer().id())
                .isEqualTo(model.keySet().stream()
                        .filter(id -> model.get(id).isInCatalogue())
                        .toList());
        for (ShopOffer held : offers) {
            ModelOffer expected = model.get(held.offer().id());
            assertThat(held)
                    .returns(expected.latest().price(), each -> each.offer().price())
                    .returns(
                            expected.latest().availability(),
                            each -> each.offer().availability())
                    .returns(expected.isWaiting(), ShopOffer::unconfirmed);
        }
    }

    private void visit(String id, Instant at, boolean complete, List<ReadPage> pages) {
        ModelOffer expected = model.computeIfAbsent(id, first -> new ModelOffer());
        switch (random.nextInt(10)) {
            case 0, 1 -> {
                if (complete) {
                    expected.absent(at);
                }
            }
            case 2 -> pages.add(page(id, oneOf(PageState.DEFERRED, PageState.FAILED), Reading.NOTHING));
            case 3 -> {
                pages.add(page(id, PageState.UNCHANGED, Reading.NOTHING));
                expected.unchanged(at);
            }
            default -> {
                Offer offer = shelf.compute(id, this::nextOffer);
                var reading = new Reading(List.of(Listing.of(id, List.of(offer))), List.of());
                pages.add(page(id, PageState.FETCHED, reading));
                expected.seen(offer, at);
            }
        }
    }

    /** At most one thing changes. A new image is a change of the offer, and none of its history. */
    private Offer nextOffer(String id, Offer before) {
        Offer was = before != null
                ? before
                : new Offer(
                        id, "", null, null, null, new BigDecimal(100), null, "USD", Availability.IN_STOCK, null, null);
        int change = random.nextInt(9);
        return new Offer(
                id,
                "Item " + id,
                null,
                null,
                null,
                change < 2 ? new BigDecimal(oneOf("100", "100.0", "99.5", "104", "1", "1.04")) : was.price(),
                change == 2 ? oneOf(null, new BigDecimal(120), new BigDecimal(130)) : was.listPrice(),
                change == 3 ? oneOf("USD", "USD", "EUR") : was.currency(),
                change == 4 ? oneOf(Availability.IN_STOCK, Availability.OUT_OF_STOCK) : was.availability(),
                null,
                change == 5 ? "https://alder.example/" + random.nextInt() : was.image());
    }

    private void release(long run, List<ReadPage> pages, boolean complete) {
        var survey = new Survey(pages, released.offers("alder"), null);
        var chunk = new ReleaseChunk("alder", run, 0, survey.changes(complete));
        var report = new RunReport(Instant.ofEpochSecond(run), survey.count(), null, null, List.of());
        released.apply(chunk);
        releases.stage(chunk);
        log.transact(
                () -> releases.apply(new RunReleased("alder", run, run == 1 ? null : run - 1, 1, false, 1, report)));
    }

    private List<PricePoint> expectedHistory() {
        return model.values().stream().flatMap(offer -> offer.points.stream()).toList();
    }

    private <T> List<T> read(Function<Catalogue, Stream<T>> rows) {
        return Catalogue.query(matcher, catalogue -> {
            try (Stream<T> stream = rows.apply(catalogue)) {
                return stream.toList();
            }
        });
    }

    private static ReadPage page(String id, PageState state, Reading reading) {
        return new ReadPage(Page.Kind.PRODUCT, "/" + id, state, reading, null);
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
