package io.pricemill.fuzzing;

import io.pricemill.standalone.reading.SavedPages;

/** Every platform's reader, and the common one, as {@code read} chooses among them. */
public final class PagesFuzzer {
    private static final SavedPages READER =
            new SavedPages("https://shop.example/products/fig", null, null, null, null);

    private PagesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        Invariants.check(READER.read(input));
    }
}
