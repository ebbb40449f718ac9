package io.pricemill.monitor.review;

import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.Coded;
import io.pricemill.model.events.MonitorEvent.CorrectionRequested;
import io.pricemill.model.products.CorrectionKind;
import io.pricemill.model.products.OfferName;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The view of the merges and splits that were asked for, read beside the matcher's answers. */
public final class CorrectionBook {
    private static final String SELECT = """
            select asked.*, products, refusal
            from correction_requests asked left join matcher.catalogue_answers using (request)
            """;

    private final JdbcClient jdbc;

    public CorrectionBook(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void apply(CorrectionRequested event) {
        jdbc.sql("insert into correction_requests (request, kind, offers, seen, at) values (?, ?, ?, ?, ?)")
                .params(event.request(), event.kind().code(), names(event.offers()))
                .param(event.seen())
                .param(Times.utc(event.at()))
                .update();
    }

    long nextNumber() {
        return jdbc.sql("select coalesce(max(request), 0) + 1 from correction_requests")
                .query(Long.class)
                .single();
    }

    List<CorrectionRequest> newest(int limit) {
        return jdbc.sql(SELECT + "order by request desc limit ?")
                .param(limit)
                .query(CorrectionBook::request)
                .list();
    }

    Optional<CorrectionRequest> find(long request) {
        return jdbc.sql(SELECT + "where request = ?")
                .param(request)
                .query(CorrectionBook::request)
                .optional();
    }

    List<CorrectionRequest> pending() {
        return jdbc.sql(SELECT + "where products is null")
                .query(CorrectionBook::request)
                .list();
    }

    /** The newest request, if it is unanswered and asks the same, as after a double click. */
    Optional<CorrectionRequest> repeatedBy(CorrectionRequested next) {
        return jdbc.sql(SELECT + """
                where request = ? and products is null and kind = ? and offers = ?::text[] and seen is not distinct from ?::text
                """)
                .params(next.request() - 1, next.kind().code(), names(next.offers()))
                .param(next.seen())
                .query(CorrectionBook::request)
                .optional();
    }

    private static Object names(List<OfferName> offers) {
        return Columns.array(offers.stream().map(OfferName::toString).toList());
    }

    private static CorrectionRequest request(ResultSet row, int number) throws SQLException {
        Array products = row.getArray("products");
        String refusal = row.getString("refusal");
        var answered = refusal == null ? CorrectionRequest.State.DONE : CorrectionRequest.State.REFUSED;
        return new CorrectionRequest(
                row.getLong("request"),
                Coded.parse(CorrectionKind.class, row.getString("kind")),
                List.of((String[]) row.getArray("offers").getArray()),
                Times.read(row, "at"),
                products == null ? CorrectionRequest.State.PENDING : answered,
                products == null ? List.of() : List.of((Long[]) products.getArray()),
                refusal);
    }
}
