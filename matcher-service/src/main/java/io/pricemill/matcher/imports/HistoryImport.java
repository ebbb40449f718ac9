package io.pricemill.matcher.imports;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.pricemill.kit.catalogue.HistoryAtRun;
import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.catalogue.WildPriceReview;
import io.pricemill.model.events.MatcherEvent.HistoryImported;
import io.pricemill.model.events.MatcherEvent.ImportsWithdrawn;
import io.pricemill.model.events.MatcherEvent.ProductsRevised;
import io.pricemill.model.offers.ImportedPoint;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.products.OfferName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Stores a file's history as events, in one transaction. */
public record HistoryImport(EventLog log, JdbcClient jdbc) {
    private static final int OFFERS_AT_ONCE = 1_000;

    /**
     * What to import, and how.
     *
     * @param currencies by shop, for rows without one whose offer has not been crawled
     * @param replace whether the file's offers lose what was imported for them before
     * @param dryRun whether to count only
     */
    public record Request(
            Naming naming, List<Series> series, Map<String, String> currencies, boolean replace, boolean dryRun) {}

    /**
     * What came of it.
     *
     * @param changesSite whether points were stored for a shop that has been crawled
     */
    public record Result(ImportTally tally, boolean changesSite) {}

    /** The shops that have had a release. */
    public Set<String> crawledShops() {
        return jdbc.sql("select shop from shops")
                .query((row, number) -> row.getString("shop"))
                .set();
    }

    /** {@code mayStop} is asked between batches. If it throws, nothing changes. */
    public Result carryOut(Request request, Runnable mayStop) {
        Map<String, List<Series>> byShop =
                request.series().stream().collect(groupingBy(Series::shop, TreeMap::new, toList()));
        return log.decide(() -> {
            var tally = new ImportTally();
            Set<String> crawled = crawledShops();
            boolean changesSite = false;
            for (var shop : byShop.entrySet()) {
                boolean stored = importShop(shop.getKey(), shop.getValue(), request, tally, mayStop);
                changesSite |= stored && crawled.contains(shop.getKey());
            }
            if (changesSite) {
                log.append(new ProductsRevised());
            }
            return new Result(tally, changesSite);
        });
    }

    private boolean importShop(String shop, List<Series> all, Request request, ImportTally tally, Runnable mayStop) {
        NavigableMap<String, List<PricePoint>> rows = rowsById(shop, all, request.naming(), tally);
        List<String> ids = List.copyOf(rows.keySet());
        boolean stored = false;
        for (int from = 0; from < ids.size(); from += OFFERS_AT_ONCE) {
            mayStop.run();
            String last = ids.get(Math.min(from + OFFERS_AT_ONCE, ids.size()) - 1);
            stored |= importOffers(shop, rows.subMap(ids.get(from), true, last, true), request, tally);
        }
        return stored;
    }

    private NavigableMap<String, List<PricePoint>> rowsById(
            String shop, List<Series> all, Naming naming, ImportTally tally) {
        var ids = new OfferIds(jdbc, shop, naming, all);
        NavigableMap<String, List<PricePoint>> rows = new TreeMap<>();
        for (Series series : all) {
            String id = ids.of(series);
            if (naming == Naming.ID && !id.equals(series.name())) {
                tally.add(ImportTally.Kind.IDS_MENDED, 1, new OfferName(shop, id));
            }
            rows.computeIfAbsent(id, first -> new ArrayList<>()).addAll(series.rows());
        }
        return rows;
    }

    private boolean importOffers(String shop, Map<String, List<PricePoint>> rows, Request request, ImportTally tally) {
        Map<String, List<ImportedPoint>> stored = new ImportedTable(jdbc).pointsOf(shop, rows.keySet());
        Map<String, PricePoint> crawled = new HistoryAtRun(jdbc, shop, Long.MAX_VALUE).firstCrawled(rows.keySet());
        List<ImportedPoint> put = new ArrayList<>();
        List<ImportedPoint.Key> withdrawn = new ArrayList<>();
        List<String> leaping = new ArrayList<>();
        rows.forEach((id, ofOffer) -> {
            var offer = new OfferImport(
                    new OfferName(shop, id),
                    stored.getOrDefault(id, List.of()),
                    crawled.get(id),
                    request.currencies().get(shop));
            OfferImport.Difference difference = offer.decide(ofOffer, request.replace(), tally);
            put.addAll(difference.put());
            withdrawn.addAll(difference.withdrawn());
            if (offer.hasLeapToFirstCrawl(difference)) {
                leaping.add(id);
            }
        });
        if (request.dryRun()) {
            return false;
        }
        log.appendInChunks(withdrawn, some -> new ImportsWithdrawn(shop, some));
        log.appendInChunks(put, some -> new HistoryImported(shop, some));
        new WildPriceReview(log, jdbc, shop).afterImport(leaping);
        return !put.isEmpty() || !withdrawn.isEmpty();
    }
}
