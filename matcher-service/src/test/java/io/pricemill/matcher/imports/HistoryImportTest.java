package io.pricemill.matcher.imports;

import static io.pricemill.matcher.Changes.changed;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.catalogue.RunDigest;
import io.pricemill.matcher.Changes;
import io.pricemill.matcher.StoredCatalogue;
import io.pricemill.matcher.imports.ImportTally.Kind;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A row is {@code DAY:PRICE}. The crawls are on day 100. */
class HistoryImportTest {
    private static final Instant DAY_ZERO = Instant.EPOCH.minus(Duration.ofDays(100));

    @AutoClose
    private final StoredCatalogue catalogue = new StoredCatalogue();

    @Test
    void filesMergeIntoChangesAndImportingAgainAppendsNoEvent() {
        Series daily = series("1", "1:10 2:10 3:10 5:10 6:12");
        assertThat(imports(daily).changesSite()).isFalse();
        assertThat(history()).isEqualTo("1:10 6:12");

        imports(series("1", "0:10 3:10 4:8 6:12"));
        assertThat(history()).isEqualTo("0:10 4:8 5:10 6:12");

        catalogue.sell("alder", "Fig");
        List<String> events = catalogue.eventTypes();
        imports(daily);
        imports(new Series("alder", "1", 2, catalogue.history()));
        assertThat(catalogue.eventTypes()).isEqualTo(events);
        assertThat(catalogue.history()).extracting(PricePoint::currency).containsOnly("USD");
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void theCrawlsStandAndImportedPointsComeBeforeThemOnTheSite() {
        catalogue.sell("alder", "Fig");
        List<ShopOffer> offers = catalogue.offers();

        HistoryImport.Result result = imports(series("1", "1:7 101:3"), series("gone", "2:5"));

        assertThat(history()).isEqualTo("1:7 100:10.00 2:5");
        assertThat(catalogue.offers()).isEqualTo(offers);
        assertThat(result.tally().numberOf(Kind.ROWS_ALREADY_CRAWLED)).isOne();
        assertThat(result.tally().numberOf(Kind.OFFERS_NEVER_CRAWLED)).isOne();
        assertThat(catalogue.eventTypes()).endsWith("history-imported", "products-revised");
        assertThat(catalogue.read(all ->
                        all
                                .histories()
                                .pointsOf(all.offersOf("alder")
                                        .map(ShopOffer::name)
                                        .toList())
                                .values()
                                .stream()
                                .flatMap(List::stream)))
                .extracting(point -> point.price().intValue())
                .containsExactly(7, 10);
        assertThat(catalogue.read(all ->
                        Stream.of(RunDigest.firstSightings(all.histories().digests()))))
                .containsExactly(Map.of("alder", Instant.ofEpochSecond(1)));
    }

    @Test
    void anEarlierImportStandsUnlessItIsReplacedAndASpikeIsWild() {
        catalogue.sell("alder", "Fig");
        assertThat(imports(series("1", "1:900 2:1000")).tally().numberOf(Kind.OFFERS_OUT_OF_SCALE))
                .isOne();
        assertThat(catalogue.offerOf("alder").unconfirmed()).isTrue();
        assertThat(imports(series("1", "1:9")).tally().numberOf(Kind.ROWS_CONTRADICTED))
                .isOne();
        List<Series> corrected = List.of(series("1", "1:9 3:0.09 4:9 5:900 6:950 7:9 8:9"));

        carryOut(new HistoryImport.Request(Naming.ID, corrected, Map.of(), true, true));
        assertThat(history()).isEqualTo("1:900 2:1000 100:10.00");
        carryOut(new HistoryImport.Request(Naming.ID, corrected, Map.of(), true, false));

        assertThat(history()).isEqualTo("1:9 3:0.09 4:9 5:900 6:950 7:9 100:10.00");
        assertThat(catalogue.read(Catalogue::history))
                .filteredOn(PricePoint::isUnconfirmed)
                .extracting(PricePoint::at)
                .containsExactly(day(3));
        assertThat(catalogue.offerOf("alder").unconfirmed()).isFalse();
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void aSkuOrAnIdWithoutItsZerosNamesItsOneOfferAndAFailureStoresNothing() {
        catalogue.release(
                "alder", changed(withSku("007", "FIG")), changed(withSku("8", "SET")), changed(withSku("9", "SET")));
        catalogue.release("birch", changed(Changes.titled("Kettle", null)));
        List<String> before = catalogue.views();
        var unknown = new Series("birch", "FIG", 9, List.of());

        assertThatThrownBy(() -> bySku(series("FIG", "1:7"), unknown))
                .hasMessageContaining("line 9", "no crawled offer");
        assertThatThrownBy(() -> bySku(series("SET", "1:7"))).hasMessageContaining("2 offers");
        assertThat(catalogue.views()).isEqualTo(before);

        bySku(series("FIG", "1:7"));
        imports(series("7", "2:8"));
        assertThat(catalogue.history())
                .filteredOn(point -> point.id().equals("007"))
                .hasSize(3);
    }

    @Test
    void anIdWithDecimalsIsAWholeNumberEvenBeforeItsCrawlUnlessTheShopWritesItSo() {
        imports(series("4411.0", "1:7"));
        catalogue.release(
                "alder", changed(withSku("4411", "A")), changed(withSku("5", "B")), changed(withSku("5.0", "C")));

        imports(series("5.0", "2:8"));

        assertThat(catalogue.history())
                .filteredOn(point -> point.at().isBefore(day(100)))
                .extracting(PricePoint::id)
                .containsExactly("4411", "5.0");
    }

    private static Offer withSku(String id, String sku) {
        return new Offer(
                id, "Fig " + id, null, sku, null, BigDecimal.TEN, null, "USD", Availability.IN_STOCK, null, null);
    }

    private void bySku(Series... series) {
        carryOut(new HistoryImport.Request(Naming.SKU, List.of(series), Map.of(), false, false));
    }

    private HistoryImport.Result imports(Series... series) {
        return carryOut(new HistoryImport.Request(Naming.ID, List.of(series), Map.of(), false, false));
    }

    private HistoryImport.Result carryOut(HistoryImport.Request request) {
        return catalogue.desk.historyImport().carryOut(request, () -> {});
    }

    private String history() {
        return catalogue.history().stream()
                .map(point -> Duration.between(DAY_ZERO, point.at()).toDays() + ":" + point.price())
                .collect(joining(" "));
    }

    private static Series series(String name, String rows) {
        List<PricePoint> points = Stream.of(rows.split(" ", -1))
                .map(row -> row.split(":", -1))
                .map(row -> new PricePoint(
                        "alder",
                        name,
                        day(Integer.parseInt(row[0])),
                        new BigDecimal(row[1]),
                        null,
                        null,
                        Availability.UNKNOWN))
                .toList();
        return new Series("alder", name, 2, points);
    }

    private static Instant day(int number) {
        return DAY_ZERO.plus(Duration.ofDays(number));
    }
}
