package io.pricemill.matcher.products;

import io.pricemill.kit.catalogue.OfferRows;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Looks up the review queue. */
public final class StoredDoubts {
    private static final String ORDER = " order by first_shop, first_id, second_shop, second_id";

    private final JdbcClient jdbc;

    public StoredDoubts(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public List<Doubt> all() {
        return jdbc.sql("select * from doubts" + ORDER)
                .query(StoredDoubts::doubt)
                .list();
    }

    /** Those in which one of these offers takes part. */
    public List<Doubt> about(Collection<OfferName> offers) {
        return jdbc.sql("""
                with given (shop, id) as %s
                select * from doubts where (first_shop, first_id) in (table given)
                union
                select * from doubts where (second_shop, second_id) in (table given)
                """.formatted(Rows.NAMES) + ORDER)
                .params(Rows.arrays(offers))
                .query(StoredDoubts::doubt)
                .list();
    }

    private static Doubt doubt(ResultSet row, int number) throws SQLException {
        var pair = new OfferPair(OfferRows.name(row, "first_"), OfferRows.name(row, "second_"));
        return new Doubt(pair, row.getDouble("score"), row.getString("reason"));
    }
}
