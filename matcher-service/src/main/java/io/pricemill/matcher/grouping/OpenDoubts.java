package io.pricemill.matcher.grouping;

import static java.util.stream.Collectors.toSet;

import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Which doubts are worth a person's time. */
public final class OpenDoubts {
    private OpenDoubts() {}

    /**
     * Keeps the likeliest doubt between any two products that the operator has not split.
     *
     * @param products of the offers in these doubts and in the splits; one that has left has none
     */
    public static List<Doubt> among(List<Doubt> doubts, Map<OfferName, Long> products, Rulings rulings) {
        Set<Set<Long>> closed = new HashSet<>();
        rulings.apart().forEach(pair -> closed.add(productsOf(pair, products)));

        List<Doubt> likeliestFirst = new ArrayList<>(doubts);
        likeliestFirst.sort(Comparator.comparingDouble(Doubt::score).reversed());
        List<Doubt> open = new ArrayList<>();
        for (Doubt doubt : likeliestFirst) {
            Set<Long> between = productsOf(doubt.pair(), products);
            if (between.size() == 2 && closed.add(between)) {
                open.add(doubt);
            }
        }
        return open;
    }

    private static Set<Long> productsOf(OfferPair pair, Map<OfferName, Long> products) {
        return pair.offers().map(products::get).filter(Objects::nonNull).collect(toSet());
    }
}
