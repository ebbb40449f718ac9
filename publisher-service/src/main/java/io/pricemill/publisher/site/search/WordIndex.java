package io.pricemill.publisher.site.search;

import io.pricemill.publisher.site.content.ShownProduct;
import java.io.IOException;
import java.util.List;

/** The part of the index that comes from products' titles, brands and sizes. */
interface WordIndex {

    record Directory(List<Dictionary.Part> terms, List<Dictionary.Part> spellings) {}

    /** Paths, as in {@link SearchFiles}. */
    record Written(String directory, String brands) {}

    /** Products come in id order. */
    void add(ShownProduct shown, int weight);

    Written write() throws IOException;
}
