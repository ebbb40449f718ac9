package io.pricemill.simulator.discord;

import io.pricemill.simulator.http.Response;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Discord's refusals, for {@link FakeDiscord#replyNext}. */
public final class DiscordReplies {
    private DiscordReplies() {}

    /** 429, with the wait in fractional seconds in the body and in whole seconds in the header. */
    public static Response rateLimited(Duration wait) {
        ObjectNode body = JsonNodeFactory.instance
                .objectNode()
                .put("message", "You are being rate limited.")
                .put("retry_after", seconds(wait))
                .put("global", false);
        return Response.json(429, body.toString())
                .withHeader(
                        "Retry-After",
                        seconds(wait).setScale(0, RoundingMode.CEILING).toPlainString());
    }

    /** 429 from the network in front of Discord, which names no wait. */
    public static Response addressBanned() {
        return Response.text(429, "error code: 1015");
    }

    public static Response serverError(int status) {
        return Response.html(status, "<html><body><h1>Server error</h1></body></html>");
    }

    /** The webhook was deleted. */
    public static Response unknownWebhook() {
        return error(404, 10015, "Unknown Webhook");
    }

    static Response error(int status, int code, String message) {
        ObjectNode body =
                JsonNodeFactory.instance.objectNode().put("message", message).put("code", code);
        return Response.json(status, body.toString());
    }

    /** Rounded up to a millisecond, so that waiting this long is always enough. */
    static BigDecimal seconds(Duration duration) {
        return BigDecimal.valueOf(duration.toNanos(), 9).setScale(3, RoundingMode.CEILING);
    }
}
