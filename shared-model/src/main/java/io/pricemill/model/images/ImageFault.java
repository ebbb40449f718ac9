package io.pricemill.model.images;

import io.pricemill.model.Coded;

/** Why an image was not stored. */
public enum ImageFault implements Coded {
    /** 429, 5xx, a challenge, or no answer. */
    UNAVAILABLE,
    /** Any other 4xx but 404 and 410. */
    REFUSED,
    NOT_FOUND,
    /** By robots.txt or the address rule. */
    FORBIDDEN,
    /** In bytes or in pixels. */
    OVERSIZED,
    /** Damaged, or in a format that cannot be read. */
    CORRUPT;

    /** Whether it is likely to be over by the next crawl. */
    public boolean isPassing() {
        return this == UNAVAILABLE || this == REFUSED;
    }
}
