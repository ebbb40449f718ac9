package io.pricemill.matcher.grouping;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import io.pricemill.model.offers.Size;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Links products that are sizes of one thing. */
public final class Families {
    private Families() {}

    /** One offer of a product. */
    public record Clue(
            long product, long familyKey, @Nullable Size size) {}

    /**
     * The family of each product that has one, named by its lowest product id. A key links the products that state a
     * size, provided that those sizes are not all the same.
     *
     * @param clues every offer of some products, and of all products that share a key with them
     */
    public static Map<Long, Long> of(List<Clue> clues) {
        Map<Long, Size> sizes = new HashMap<>();
        clues.stream()
                .filter(clue -> clue.size() != null)
                .collect(groupingBy(Clue::product, mapping(Clue::size, toList())))
                .forEach((product, stated) ->
                        sizes.put(product, Size.commonest(stated).orElseThrow()));
        Collection<List<Long>> byKey = clues.stream()
                .filter(clue -> sizes.containsKey(clue.product()))
                .collect(groupingBy(Clue::familyKey, mapping(Clue::product, toList())))
                .values();

        var families = new Partition<Long>();
        Set<Long> related = new HashSet<>();
        for (List<Long> products : byKey) {
            Size first = requireNonNull(sizes.get(Collections.min(products)));
            if (!products.stream().map(sizes::get).allMatch(first::isAbout)) {
                products.forEach(product -> families.join(products.get(0), product));
                related.addAll(products);
            }
        }
        return related.stream().collect(toMap(product -> product, families::least));
    }
}
