package io.pricemill.standalone.offerfile;

/** Ends the reading of a file at once, where a flaw in one row lets it go on to find the others. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;

    Refusal(String reason) {
        super(reason, null, false, false);
        this.reason = reason;
    }

    String reason() {
        return reason;
    }
}
