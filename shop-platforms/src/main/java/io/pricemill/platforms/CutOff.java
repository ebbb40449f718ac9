package io.pricemill.platforms;

import java.util.List;

/** Ends a run before the end of the catalogue. The message tells the operator why. */
public sealed class CutOff extends RuntimeException permits PastLimit {
    private static final long serialVersionUID = 1L;

    public CutOff(String reason) {
        super(reason);
    }

    /** Names the first of a walk's problems, and counts the rest. */
    public static CutOff forAll(List<String> problems) {
        int others = problems.size() - 1;
        return new CutOff(problems.get(0) + (others == 0 ? "" : " (and " + others + " more)"));
    }
}
