package io.pricemill.platforms;

/** Ends a run before the end of the catalogue. The message tells the operator why. */
public sealed class CutOff extends RuntimeException permits PastLimit {
    private static final long serialVersionUID = 1L;

    public CutOff(String reason) {
        super(reason);
    }
}
