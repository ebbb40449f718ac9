package io.pricemill.matcher.imports;

import static java.util.stream.Collectors.toSet;

import io.pricemill.matcher.imports.ImportTally.Kind;
import io.pricemill.model.offers.ImportedPoint;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.WildPrices;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a file's rows do to one offer's imported points. From its first crawl on, the crawls alone speak.
 *
 * @param shopCurrency the configured one
 */
record OfferImport(
        OfferName offer,
        List<ImportedPoint> stored,
        @Nullable PricePoint firstCrawled,
        @Nullable String shopCurrency) {

    /** Takes the stored points as the catalogue shows them, so that an export of them is nothing new. */
    OfferImport {
        String crawledCurrency = firstCrawled == null ? null : firstCrawled.currency();
        stored = stored.stream().map(point -> point.orIn(crawledCurrency)).toList();
    }

    /** The points to store, and the stored ones to remove. */
    record Difference(List<ImportedPoint> put, List<ImportedPoint.Key> withdrawn) {}

    Difference decide(List<PricePoint> rows, boolean replace, ImportTally tally) {
        var timeline =
                new Timeline(offer.shop(), offer.id(), firstCrawled == null ? shopCurrency : firstCrawled.currency());
        if (!replace) {
            stored.forEach(timeline::add);
        }
        for (PricePoint row : rows) {
            if (isCrawled(row.at())) {
                tally.add(Kind.ROWS_ALREADY_CRAWLED, 1, offer);
            } else if (!timeline.add(row)) {
                tally.add(Kind.ROWS_CONTRADICTED, 1, offer);
            }
        }
        List<ImportedPoint> wanted = timeline.changes();
        Set<ImportedPoint> unchanged = Set.copyOf(stored);
        List<ImportedPoint> put =
                wanted.stream().filter(point -> !unchanged.contains(point)).toList();
        count(wanted, tally);
        return new Difference(put, lacking(stored, wanted).toList());
    }

    /** Whether a point, stored or new, could make the first crawled price wild. */
    boolean hasLeapToFirstCrawl(Difference difference) {
        PricePoint crawled = firstCrawled;
        return crawled != null
                && Stream.concat(stored.stream(), difference.put().stream())
                        .anyMatch(point -> WildPrices.isLeap(point.price(), crawled.price()));
    }

    /** A spreadsheet may have cut the end off the first crawled point's own time. */
    private boolean isCrawled(Instant at) {
        if (firstCrawled == null) {
            return false;
        }
        Instant since = firstCrawled.at();
        return !at.isBefore(since)
                || Stream.of(ChronoUnit.MILLIS, ChronoUnit.SECONDS, ChronoUnit.MINUTES)
                        .anyMatch(unit -> since.truncatedTo(unit).equals(at));
    }

    private void count(List<ImportedPoint> wanted, ImportTally tally) {
        tally.add(Kind.OFFERS, 1, offer);
        tally.add(Kind.POINTS_ADDED, unmatched(wanted, stored), offer);
        tally.add(Kind.POINTS_REMOVED, unmatched(stored, wanted), offer);
        tally.add(Kind.WILD_POINTS, wanted.stream().filter(ImportedPoint::wild).count(), offer);
        tally.add(Kind.OFFERS_NEVER_CRAWLED, firstCrawled == null ? 1 : 0, offer);
        tally.add(Kind.OFFERS_OUT_OF_SCALE, isOutOfScale(wanted) ? 1 : 0, offer);
    }

    private boolean isOutOfScale(List<ImportedPoint> points) {
        PricePoint crawled = firstCrawled;
        return crawled != null
                && points.stream()
                        .filter(point -> !point.wild() && Objects.equals(point.currency(), crawled.currency()))
                        .reduce((older, newer) -> newer)
                        .filter(last -> WildPrices.isLeap(last.price(), crawled.price()))
                        .isPresent();
    }

    /** How many of these points the others do not have. More repeats do not make another point. */
    private static long unmatched(List<ImportedPoint> points, List<ImportedPoint> others) {
        Set<ImportedPoint> bare = others.stream().map(OfferImport::bare).collect(toSet());
        return points.stream().filter(point -> !bare.contains(bare(point))).count();
    }

    private static ImportedPoint bare(ImportedPoint point) {
        return new ImportedPoint(
                point.id(),
                point.at(),
                point.price(),
                point.listPrice(),
                point.currency(),
                point.availability(),
                false,
                List.of());
    }

    private static Stream<ImportedPoint.Key> lacking(List<ImportedPoint> points, List<ImportedPoint> others) {
        Set<ImportedPoint.Key> keys = others.stream().map(ImportedPoint::key).collect(toSet());
        return points.stream().map(ImportedPoint::key).filter(key -> !keys.contains(key));
    }
}
