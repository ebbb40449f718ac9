package io.pricemill.platforms.crawling;

import io.pricemill.platforms.Crawl;
import java.net.URI;
import java.util.Collection;

/** Estimates what a walk holds in memory for each thing that it has seen, for {@link Crawl#keep}. */
public final class Kept {
    // An address is held as a whole and in parts, and in several sets until it has been visited.
    private static final int BYTES_AN_ADDRESS = 300;
    private static final int COPIES_OF_AN_ADDRESS = 3;
    private static final int BYTES_AN_ID = 100;

    private Kept() {}

    public static long address(URI address) {
        return BYTES_AN_ADDRESS
                + (long) COPIES_OF_AN_ADDRESS * address.toString().length();
    }

    public static long ids(Collection<String> ids) {
        return ids.stream().mapToLong(id -> BYTES_AN_ID + 2L * id.length()).sum();
    }
}
