package io.pricemill.matcher.catalogue;

import static java.util.stream.Collectors.groupingBy;

import io.pricemill.kit.catalogue.HistoryAtRun;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Batches;
import io.pricemill.model.events.LastRelease;
import io.pricemill.model.events.MatcherEvent.WildPricesRevised;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.trends.WildMark;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Stores the marks of wild prices that a revision or an import changes, once that has been applied. */
public record WildPriceReview(EventLog log, JdbcClient jdbc, String shop) {
    private static final int OFFERS_AT_ONCE = 2_000;

    /** Takes the offers whose points changed. A run can also have been a second sighting, which left no point. */
    void afterRevision(RunRevised revised, Set<String> touched) {
        long run = revised.run();
        Set<String> all = new TreeSet<>(touched);
        all.addAll(jdbc.sql("select id from wild_prices where shop = ? and (confirmed_in is null or confirmed_in = ?)")
                .params(shop, run)
                .query((row, number) -> row.getString("id"))
                .list());
        LastRelease newest = revised.newest();
        // Only of the newest release does the catalogue tell which offers it saw.
        boolean sightingsStand = revised.report() != null && newest != null && newest.run() > run;
        review(List.copyOf(all), new WildMarks(run, sightingsStand));
    }

    /** A price that the newest release was the first to see may now have something to be compared with. */
    public void afterImport(List<String> ids) {
        jdbc.sql("select run from shops where shop = ?")
                .param(shop)
                .query(Long.class)
                .optional()
                .ifPresent(newest -> review(ids, new WildMarks(newest, true)));
    }

    private void review(List<String> ids, WildMarks judge) {
        List<WildMark> marks = new ArrayList<>();
        for (List<String> some : Batches.of(ids, OFFERS_AT_ONCE)) {
            Map<String, LastRelease> seen = seenByNewestRelease(some);
            pointsOf(some).forEach((id, points) -> marks.addAll(judge.revise(points, seen.get(id))));
        }
        log.appendInChunks(marks, some -> new WildPricesRevised(shop, judge.run(), some));
    }

    private Map<String, LastRelease> seenByNewestRelease(List<String> ids) {
        Map<String, LastRelease> seen = new HashMap<>();
        jdbc.sql("""
                select id, run, seen_at from offers join shops using (shop)
                where shop = ? and id = any(?) and unseen_in is distinct from run
                """).params(shop, Columns.array(ids)).query(row -> {
            seen.put(row.getString("id"), new LastRelease(row.getLong("run"), Times.read(row, "seen_at")));
        });
        return seen;
    }

    private Map<String, List<WildMarks.Marked>> pointsOf(List<String> ids) {
        return jdbc
                .sql("select * from catalogue_history where shop = ? and id = any(?) order by id, run, at")
                .params(shop, Columns.array(ids))
                .query(WildPriceReview::marked)
                .list()
                .stream()
                .collect(groupingBy(each -> each.point().id(), TreeMap::new, Collectors.toList()));
    }

    private static WildMarks.Marked marked(ResultSet row, int number) throws SQLException {
        PricePoint point = HistoryAtRun.point(row, number);
        Long confirmedIn = row.getObject("confirmed_in", Long.class);
        return new WildMarks.Marked(
                point, new WildMark(point.id(), row.getLong("run"), point.wild(), confirmedIn, point.confirmedAt()));
    }
}
