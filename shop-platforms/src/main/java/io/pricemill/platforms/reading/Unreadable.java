package io.pricemill.platforms.reading;

/** Says why a page, a listing or an offer cannot be read. It never leaves a platform. */
public final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String problem;

    public Unreadable(String problem) {
        super(problem, null, false, false);
        this.problem = problem;
    }

    public String problem() {
        return problem;
    }
}
