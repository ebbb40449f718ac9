package io.pricemill.publisher.deploy.pages;

import java.time.Duration;

/** One call to Cloudflare's API did not succeed. The message completes "Cloudflare ...", and holds no secret. */
final class CallFailed extends Exception {
    private static final long serialVersionUID = 1L;
    private static final int UNKNOWN_ERROR = 8_000_000;
    private static final int NO_SUCH_PROJECT = 8_000_007;
    private static final int BAD_UPLOAD_TOKEN = 8_000_013;
    private static final int MALFORMED_TOKEN = 6003;
    private static final int NO_SUCH_ROUTE = 7003;

    /** What went wrong, as far as it matters for what to do next. */
    enum Kind {
        /** Trying again may help. */
        PASSING(""),
        /** An upload token has expired, or a gateway turned the call away. Trying again may help. */
        TURNED_AWAY(""),
        TOKEN("Check that site.deploy.cloudflare.token is current, and may edit Cloudflare Pages in"
                + " site.deploy.cloudflare.account."),
        ACCOUNT("Check site.deploy.cloudflare.account."),
        PROJECT("Check site.deploy.cloudflare.project, or create the project in Cloudflare's dashboard."),
        OTHER("");

        private final String cure;

        Kind(String cure) {
            this.cure = cure;
        }

        /** The code is Cloudflare's own, and 0 in an answer from something in between. */
        static Kind of(int status, int code) {
            if (code == NO_SUCH_PROJECT) {
                return PROJECT;
            }
            if (code == NO_SUCH_ROUTE) {
                return ACCOUNT;
            }
            boolean forbidden = status == 401 || status == 403;
            if (code == BAD_UPLOAD_TOKEN || (code == 0 && forbidden)) {
                return TURNED_AWAY;
            }
            if (code == 0 || code == UNKNOWN_ERROR || status == 408 || status == 429 || status >= 500) {
                return PASSING;
            }
            return forbidden || code == MALFORMED_TOKEN ? TOKEN : OTHER;
        }

        boolean mayPass() {
            return this == PASSING || this == TURNED_AWAY;
        }

        boolean blamesTheConfiguration() {
            return !cure.isEmpty();
        }
    }

    private final Kind kind;
    private final Duration retryAfter;

    CallFailed(String what, Kind kind, Duration retryAfter) {
        super(what);
        this.kind = kind;
        this.retryAfter = retryAfter;
    }

    Kind kind() {
        return kind;
    }

    Duration retryAfter() {
        return retryAfter;
    }

    /** The purpose completes "asked to ...". */
    String explain(String purpose) {
        return "Cloudflare, asked to %s, %s. %s"
                .formatted(purpose, getMessage(), kind.cure)
                .strip();
    }
}
