package io.pricemill.publisher.site.search;

import java.util.List;
import java.util.SortedMap;

/**
 * The way into the index. Paths are relative to the manifest.
 *
 * @param first the products that a list with no query starts with, so that the front page needs no index
 * @param directory which file holds which terms and spellings
 * @param madeFrom stands for the program and the texts that gave the terms, spellings and brands
 * @param prices the price list of all shops
 * @param shopPrices each shop's own
 */
public record SearchFiles(
        List<Long> first,
        String directory,
        String brands,
        String madeFrom,
        List<String> prices,
        SortedMap<String, List<String>> shopPrices) {
    static final String FOLDER = "search";

    /** As {@code madeFrom}, it matches no build's. */
    static final String UNKNOWN_SOURCE = "";

    /** Files that no later build reuses. */
    public SearchFiles(
            List<Long> first,
            String directory,
            String brands,
            List<String> prices,
            SortedMap<String, List<String>> shopPrices) {
        this(first, directory, brands, UNKNOWN_SOURCE, prices, shopPrices);
    }
}
