package io.pricemill.benchmark.checking;

/** A run failed, or left something else than it should. Its figures count for nothing. */
public final class WrongOutput extends RuntimeException {
    private static final long serialVersionUID = 1;

    public WrongOutput(String message) {
        super(message);
    }

    public static void unlessEqual(String what, long found, long expected) {
        if (found != expected) {
            throw new WrongOutput("%s: %s in place of %s".formatted(what, found, expected));
        }
    }
}
