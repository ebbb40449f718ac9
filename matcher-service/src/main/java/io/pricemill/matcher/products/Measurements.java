package io.pricemill.matcher.products;

import io.pricemill.kit.catalogue.OfferRows;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.Measurement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Compares the stored sizes with today's reading of the titles. */
public final class Measurements {
    private Measurements() {}

    /** An offer that is read differently now. */
    public record Revision(@Nullable Size before, Measurement after) {}

    public static List<Revision> revisedBy(Engine engine, JdbcClient jdbc) {
        List<Revision> revisions = new ArrayList<>();
        jdbc.sql("select shop, id, family_key, size, size_amount, size_unit from offers order by shop, id")
                .query(row -> {
                    var stored =
                            new Measurement(OfferRows.name(row, ""), row.getLong("family_key"), OfferRows.size(row));
                    Measurement today = engine.measure(stored.offer());
                    if (!today.equals(stored)) {
                        revisions.add(new Revision(stored.size(), today));
                    }
                });
        return revisions;
    }
}
