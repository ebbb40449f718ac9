package io.pricemill.matching.benchmark;

import io.pricemill.matching.Matcher;
import io.pricemill.model.products.OfferPair;
import java.util.List;
import java.util.Set;

/** Prints the percentage of a made-up catalogue's true pairs that get scored. It needs more heap than tests have. */
final class BlockingRecall {
    private BlockingRecall() {}

    /** Takes the number of offers and the seed. */
    public static void main(String[] args) {
        var catalogue = new MadeUpCatalogue(Integer.parseInt(args[0]), Long.parseLong(args[1]));
        Set<OfferPair> truePairs = catalogue.truePairs();
        var matcher = new Matcher(List.of());
        matcher.put(catalogue.items());
        System.out.println(100.0 * matcher.candidatesAmong(truePairs).size() / truePairs.size());
    }
}
