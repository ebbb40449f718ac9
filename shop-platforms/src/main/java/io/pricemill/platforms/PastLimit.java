package io.pricemill.platforms;

import java.util.Locale;

/** Refuses an answer that would take too much memory or time to read. The message names the limit. */
public final class PastLimit extends CutOff {
    private static final long serialVersionUID = 1L;

    private final String problem;

    public PastLimit(String problem) {
        super(problem);
        this.problem = problem;
    }

    /** For a {@code subject} such as "the page", and {@code things} such as "tags". */
    public static PastLimit of(String subject, long limit, String things) {
        return new PastLimit(
                String.format(Locale.ROOT, "%s has more than the limit of %,d %s", subject, limit, things));
    }

    public String problem() {
        return problem;
    }
}
