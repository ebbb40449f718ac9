package io.pricemill.collector.crawling;

import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import java.net.URI;
import java.util.function.Function;

/** One kind of request that a run can do without. If it keeps failing, the run goes on without that kind. */
final class Lane {
    private static final int FAILURES_TO_SKIP = 10;

    private final String name;
    private final Function<URI, Reply> fetch;
    private final Breaker breaker = new Breaker(FAILURES_TO_SKIP);
    private String lastProblem = "";

    /** The name is a plural, such as "details". */
    Lane(String name, Function<URI, Reply> fetch) {
        this.name = name;
        this.fetch = fetch;
    }

    Reply fetch(URI url) {
        if (breaker.isTripped()) {
            return new Reply.Failed(
                    Failure.UNAVAILABLE,
                    name + " are skipped after " + FAILURES_TO_SKIP + " failures in a row; the last: " + lastProblem);
        }
        Reply reply = fetch.apply(url);
        if (!(reply instanceof Reply.Failed failed)) {
            breaker.succeeded();
        } else if (failed.failure() != Failure.FORBIDDEN) {
            breaker.failed();
            lastProblem = failed.problem();
        }
        return reply;
    }
}
