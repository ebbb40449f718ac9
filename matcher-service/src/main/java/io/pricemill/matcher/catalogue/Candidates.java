package io.pricemill.matcher.catalogue;

import io.pricemill.kit.sql.Columns;
import io.pricemill.matcher.matching.Candidate;
import io.pricemill.matcher.matching.Identity;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Finds the offers whose grouping a change can affect. */
@Component
class Candidates {
    private static final String SELECT = "select shop, id, barcode, name_key, size, product, reason from offers ";

    private final JdbcClient jdbc;

    Candidates(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    Set<Candidate> withIds(String shop, List<String> ids) {
        return jdbc.sql(SELECT + "where shop = ? and id = any(?)")
                .params(shop, Columns.array(ids))
                .query(Candidates::candidate)
                .set();
    }

    /** Every offer that a chain of shared barcodes and names joins to one of these identities. */
    List<Candidate> linkedTo(Collection<Identity> start) {
        Set<Candidate> found =
                new TreeSet<>(Comparator.comparing(Candidate::shop).thenComparing(Candidate::offer));
        Set<String> askedNames = new HashSet<>();
        Set<String> askedBarcodes = new HashSet<>();
        Collection<Identity> frontier = start;
        while (!frontier.isEmpty()) {
            List<String> names = frontier.stream()
                    .map(each -> each.nameKey().toString())
                    .filter(askedNames::add)
                    .toList();
            List<String> barcodes = frontier.stream()
                    .map(Identity::barcode)
                    .filter(Objects::nonNull)
                    .filter(askedBarcodes::add)
                    .toList();
            frontier = jdbc
                    .sql(SELECT + "where name_key = any(?::uuid[]) union all " + SELECT + "where barcode = any(?)")
                    .params(Columns.array(names), Columns.array(barcodes))
                    .query(Candidates::candidate)
                    .list()
                    .stream()
                    .filter(found::add)
                    .map(Candidate::identity)
                    .toList();
        }
        return List.copyOf(found);
    }

    private static Candidate candidate(ResultSet row, int number) throws SQLException {
        return new Candidate(
                row.getString("shop"),
                row.getString("id"),
                new Identity(row.getString("barcode"), row.getObject("name_key", UUID.class), row.getString("size")),
                row.getObject("product", Long.class),
                row.getString("reason"));
    }
}
