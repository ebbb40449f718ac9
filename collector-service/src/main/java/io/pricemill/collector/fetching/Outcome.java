package io.pricemill.collector.fetching;

import io.pricemill.platforms.Reply.Failure;
import java.util.Map;
import java.util.Optional;

/** What came of one request, before redirects. */
sealed interface Outcome {

    boolean worthRetrying();

    /** Completes a sentence that starts with the address, such as {@code answered 403}. */
    String phrase();

    /**
     * An answer with any status.
     *
     * @param headers by lower-case name
     * @param body decompressed; only the start of an error's, if that was too large or broke off
     */
    @SuppressWarnings("ArrayRecordComponent") // Bodies are never compared.
    record Answer(int status, Map<String, String> headers, byte[] body) implements Outcome {

        Optional<String> header(String name) {
            return Optional.ofNullable(headers.get(name));
        }

        boolean successful() {
            return status / 100 == 2;
        }

        @Override
        public boolean worthRetrying() {
            return status == 429 || status >= 500;
        }

        @Override
        public String phrase() {
            return "answered " + status;
        }
    }

    /** The request was not made, or got no whole answer. */
    record NoAnswer(Failure failure, String phrase, boolean worthRetrying) implements Outcome {

        static NoAnswer unavailable(String phrase) {
            return new NoAnswer(Failure.UNAVAILABLE, phrase, false);
        }

        static NoAnswer largerThan(int mebibytes) {
            return unavailable("is larger than " + mebibytes + " MiB");
        }

        static NoAnswer forbidden(String phrase) {
            return new NoAnswer(Failure.FORBIDDEN, phrase, false);
        }
    }
}
