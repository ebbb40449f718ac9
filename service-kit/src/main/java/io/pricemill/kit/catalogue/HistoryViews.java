package io.pricemill.kit.catalogue;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.products.OfferName;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Reads the history of chosen offers, and what it takes to choose those whose history has changed. */
public final class HistoryViews {

    private final JdbcClient jdbc;

    /** Without a cursor, PostgreSQL may share a query among several processes. */
    private final JdbcClient allAtOnce;

    HistoryViews(JdbcClient jdbc, JdbcClient allAtOnce) {
        this.jdbc = jdbc;
        this.allAtOnce = allAtOnce;
    }

    /** One pass over all history, inside the database. */
    public List<RunDigest> digests() {
        return allAtOnce
                .sql("""
                select shop, run, bit_xor(digest) as digest, min(crawled_at) as first_crawled
                from matcher.catalogue_history_digests group by shop, run
                """)
                .query((row, number) -> new RunDigest(
                        row.getString("shop"),
                        row.getLong("run"),
                        row.getLong("digest"),
                        Times.readOrNull(row, "first_crawled")))
                .list();
    }

    /** The offers to whose history these runs added, some more than once. */
    public Stream<OfferName> offersOfRuns(Collection<Long> runs) {
        return jdbc
                .sql("select shop, id from matcher.catalogue_history_digests where run = any(?)")
                .param(runs.stream().mapToLong(Long::longValue).toArray())
                .query((row, number) -> OfferRows.name(row, ""))
                .stream();
    }

    /** Those of these shops, in the order of product ids. */
    public Stream<FormerOffer> formerOffers(Collection<String> shops) {
        return jdbc
                .sql("select * from matcher.catalogue_former_offers where shop = any(?::text[]) order by product")
                .param(Columns.array(shops))
                .query((row, number) -> new FormerOffer(row.getLong("product"), OfferRows.name(row, "")))
                .stream();
    }

    /** Each offer's points, oldest first. An offer with none is left out. */
    public Map<OfferName, List<PricePoint>> pointsOf(Collection<OfferName> offers) {
        Map<OfferName, List<PricePoint>> points = new HashMap<>();
        OfferName.idsByShop(offers).forEach((shop, ids) -> {
            for (PricePoint point : pointsOf(shop, ids)) {
                var offer = new OfferName(shop, point.id());
                points.computeIfAbsent(offer, first -> new ArrayList<>()).add(point);
            }
        });
        return points;
    }

    /** Shop by shop, the ids reach the indexes of all the view's tables. */
    private List<PricePoint> pointsOf(String shop, List<String> ids) {
        return jdbc.sql("select * from matcher.catalogue_history where shop = ? and id = any(?) order by id, run, at")
                .params(shop, Columns.array(ids))
                .query(HistoryAtRun::point)
                .list();
    }
}
