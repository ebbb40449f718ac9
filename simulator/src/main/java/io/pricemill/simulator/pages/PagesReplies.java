package io.pricemill.simulator.pages;

import io.pricemill.simulator.http.Response;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What Cloudflare's API, and the gateway before it, answer. */
public final class PagesReplies {
    private PagesReplies() {}

    /** This one is plain text, unlike the API's other refusals. */
    public static Response expiredUploadToken() {
        return Response.text(403, "Expired JWT");
    }

    public static Response badUploadToken() {
        return error(401, 8_000_013, "Authorization failed");
    }

    public static Response unknownError() {
        return error(500, 8_000_000, "An unknown error occurred");
    }

    public static Response rateLimited(int seconds) {
        return error(429, 971, "Too many requests").withHeader("Retry-After", String.valueOf(seconds));
    }

    /** Such as 502 or 524. */
    public static Response gatewayError(int status) {
        return Response.html(status, "<!doctype html><title>Error " + status + "</title>");
    }

    public static Response error(int status, int code, String message) {
        ObjectNode envelope = envelope(List.of(Map.of("code", code, "message", message)));
        return Response.json(status, envelope.putNull("result").toString());
    }

    public static Response success(Object result) {
        return Response.json(200, envelope(List.of()).putPOJO("result", result).toString());
    }

    /** The real codes for a request that breaks a limit are not documented. */
    static Response invalid(String message) {
        return error(400, 8_000_006, message);
    }

    private static ObjectNode envelope(List<Object> errors) {
        return JsonMapper.shared()
                .valueToTree(Map.of("success", errors.isEmpty(), "errors", errors, "messages", List.of()));
    }
}
