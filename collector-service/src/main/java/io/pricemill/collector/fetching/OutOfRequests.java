package io.pricemill.collector.fetching;

/** The run has made as many requests as it may. Whether that cuts it off depends on what it was asking for. */
public final class OutOfRequests extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int cap;

    OutOfRequests(int cap) {
        // No stack trace: a large shop throws one for every deferred page.
        super(null, null, false, false);
        this.cap = cap;
    }

    public int cap() {
        return cap;
    }
}
