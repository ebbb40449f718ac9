package io.pricemill.matching.benchmark;

import java.util.Arrays;
import java.util.List;

/** One fact about a product, such as its size, with the ways that shops spell it. */
record Term(List<String> spellings) {
    static Term of(String... spellings) {
        return new Term(List.of(spellings));
    }

    /** From {@code 50ml|1.7 oz, 100ml|3.4 oz}: commas part the terms, and bars the spellings of one. */
    static List<Term> list(String terms) {
        return Arrays.stream(terms.split(",\\s+"))
                .map(term -> of(term.strip().split("\\|", -1)))
                .toList();
    }

    String usual() {
        return spellings.get(0);
    }
}
