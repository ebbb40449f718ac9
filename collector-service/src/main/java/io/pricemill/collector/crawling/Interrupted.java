package io.pricemill.collector.crawling;

/** Carries an interrupt up through a platform, whose methods declare no checked exception. */
final class Interrupted extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Interrupted(InterruptedException cause) {
        super(cause);
    }
}
