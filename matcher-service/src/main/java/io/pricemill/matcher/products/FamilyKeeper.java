package io.pricemill.matcher.products;

import io.pricemill.kit.catalogue.OfferRows;
import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.grouping.Families;
import io.pricemill.model.events.MatcherEvent.FamiliesChanged;
import io.pricemill.model.products.Kinship;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Brings families up to date after products have changed. */
final class FamilyKeeper {
    private final EventLog log;
    private final JdbcClient jdbc;

    FamilyKeeper(EventLog log, JdbcClient jdbc) {
        this.log = log;
        this.jdbc = jdbc;
    }

    void revise(Set<Long> changed) {
        Set<Long> products = withRelatives(changed);
        Map<Long, Long> stored = storedFamilies(products);
        Map<Long, Long> families = Families.of(clues(products));
        List<Kinship> news = products.stream()
                .filter(product -> !Objects.equals(stored.get(product), families.get(product)))
                .sorted()
                .map(product -> new Kinship(product, families.get(product)))
                .toList();
        log.appendInChunks(news, FamiliesChanged::new);
    }

    /** Adds every product that a chain of shared keys or stored families leads to. */
    private Set<Long> withRelatives(Set<Long> start) {
        Set<Long> found = new HashSet<>(start);
        Collection<Long> frontier = start;
        while (!frontier.isEmpty()) {
            List<Long> relatives =
                    jdbc.sql("""
                    with given as (select unnest(?::bigint[]) as product)
                    select product from offers
                    where family_key in (select family_key from offers join given using (product))
                    union
                    select product from families
                    where family in (select family from families join given using (product))
                    """).param(Rows.array(frontier)).query(Long.class).list();
            frontier = relatives.stream().filter(found::add).toList();
        }
        return found;
    }

    private List<Families.Clue> clues(Set<Long> products) {
        return jdbc.sql("""
                select product, family_key, size, size_amount, size_unit
                from offers where product in (select unnest(?::bigint[]))
                """)
                .param(Rows.array(products))
                .query((row, number) ->
                        new Families.Clue(row.getLong("product"), row.getLong("family_key"), OfferRows.size(row)))
                .list();
    }

    private Map<Long, Long> storedFamilies(Set<Long> products) {
        Map<Long, Long> stored = new HashMap<>();
        jdbc.sql("select product, family from families where product in (select unnest(?::bigint[]))")
                .param(Rows.array(products))
                .query(row -> {
                    stored.put(row.getLong("product"), row.getLong("family"));
                });
        return stored;
    }
}
