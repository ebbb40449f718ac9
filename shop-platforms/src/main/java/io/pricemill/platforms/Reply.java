package io.pricemill.platforms;

import io.pricemill.model.pages.Document;
import java.util.Map;

/** What came of asking for one address. */
public sealed interface Reply {

    /** A 2xx answer. Header names are in lower case. */
    record Answered(Document document, Map<String, String> headers) implements Reply {}

    /**
     * No usable answer.
     *
     * @param problem a phrase for the operator, such as {@code /products.json?page=2 answered 403}
     */
    record Failed(Failure failure, String problem) implements Reply {}

    /** The ways in which a request fails. */
    enum Failure {
        /** 404 or 410. */
        NOT_FOUND,
        /** Any other 4xx but 429. */
        REFUSED,
        /** Not asked: robots.txt or the address rule forbids it. */
        FORBIDDEN,
        /** 429 or 5xx after every retry, no connection, a stall, or an answer past a limit. */
        UNAVAILABLE
    }
}
