package io.pricemill.matcher.products;

import io.pricemill.kit.catalogue.OfferRows;
import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.grouping.Families;
import io.pricemill.model.events.MatcherEvent.FamiliesChanged;
import io.pricemill.model.products.Kinship;
import java.util.ArrayList;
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

    /** Takes in every product that a chain of shared keys or stored families leads to. */
    void revise(Set<Long> changed) {
        Set<Long> products = new HashSet<>(changed);
        List<Families.Clue> clues = new ArrayList<>();
        Map<Long, Long> stored = new HashMap<>();
        Set<Long> askedKeys = new HashSet<>();
        Set<Long> askedFamilies = new HashSet<>();
        Collection<Long> frontier = changed;
        while (!frontier.isEmpty()) {
            List<Families.Clue> newClues = clues(frontier);
            Map<Long, Long> newlyStored = storedFamilies(frontier);
            clues.addAll(newClues);
            stored.putAll(newlyStored);
            List<Long> newKeys = newClues.stream()
                    .map(Families.Clue::familyKey)
                    .filter(askedKeys::add)
                    .toList();
            List<Long> newFamilies =
                    newlyStored.values().stream().filter(askedFamilies::add).toList();
            frontier = relatives(newKeys, newFamilies).stream()
                    .filter(products::add)
                    .toList();
        }

        Map<Long, Long> families = Families.of(clues);
        List<Kinship> news = products.stream()
                .filter(product -> !Objects.equals(stored.get(product), families.get(product)))
                .sorted()
                .map(product -> new Kinship(product, families.get(product)))
                .toList();
        log.appendInChunks(news, FamiliesChanged::new);
    }

    private List<Long> relatives(List<Long> keys, List<Long> families) {
        return jdbc.sql("""
                select product from offers where family_key = any(?::bigint[])
                union
                select product from families where family = any(?::bigint[])
                """)
                .param(Rows.array(keys))
                .param(Rows.array(families))
                .query((row, number) -> row.getLong("product"))
                .list();
    }

    private List<Families.Clue> clues(Collection<Long> products) {
        return jdbc.sql("""
                select product, family_key, size, size_amount, size_unit
                from offers where product = any(?::bigint[])
                """)
                .param(Rows.array(products))
                .query((row, number) ->
                        new Families.Clue(row.getLong("product"), row.getLong("family_key"), OfferRows.size(row)))
                .list();
    }

    private Map<Long, Long> storedFamilies(Collection<Long> products) {
        Map<Long, Long> stored = new HashMap<>();
        jdbc.sql("select product, family from families where product = any(?::bigint[])")
                .param(Rows.array(products))
                .query(row -> {
                    stored.put(row.getLong("product"), row.getLong("family"));
                });
        return stored;
    }
}
