package io.pricemill.simulator.pages;

import io.pricemill.simulator.http.Request;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The calls of Direct Upload. */
public enum Call {
    PROJECT("GET", Call.IN_PROJECT),
    UPLOAD_TOKEN("GET", Call.IN_PROJECT + "/upload-token"),
    CHECK_MISSING("POST", "/pages/assets/check-missing"),
    UPLOAD("POST", "/pages/assets/upload"),
    UPSERT_HASHES("POST", "/pages/assets/upsert-hashes"),
    CREATE("POST", Call.IN_PROJECT + "/deployments"),
    STATUS("GET", Call.IN_PROJECT + "/deployments/[^/]+"),
    LOGS("GET", Call.IN_PROJECT + "/deployments/[^/]+/history/logs");

    static final String BASE = "/client/v4";
    private static final String IN_PROJECT = "/accounts/[^/]+/pages/projects/[^/]+";

    private final Pattern line;

    Call(String method, String path) {
        line = Pattern.compile(method + " " + BASE + path);
    }

    static Optional<Call> of(Request request) {
        String line = request.method() + " " + request.path();
        return Stream.of(values())
                .filter(call -> call.line.matcher(line).matches())
                .findFirst();
    }

    /** The others take the API token. */
    boolean takesUploadToken() {
        return this == CHECK_MISSING || this == UPLOAD || this == UPSERT_HASHES;
    }
}
