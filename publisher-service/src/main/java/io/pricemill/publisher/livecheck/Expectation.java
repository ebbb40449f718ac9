package io.pricemill.publisher.livecheck;

import java.util.Optional;

/** Something that a live build serves. */
interface Expectation {
    /** Relative to the site's address, and percent-encoded. */
    String path();

    /** No more than this needs reading. */
    int mostBytes();

    /** Names what the content is, unless it is what was expected. */
    Optional<String> mismatch(byte[] content);
}
