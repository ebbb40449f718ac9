package io.pricemill.simulator.discord;

import io.pricemill.simulator.http.Response;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Supplier;

/** A webhook's allowance of five requests in two seconds. Not thread-safe. */
final class RateLimit {
    private static final int LIMIT = 5;
    private static final Duration WINDOW = Duration.ofSeconds(2);

    private Instant resetsAt = Instant.EPOCH;
    private int remaining;

    /** Lets a request through or refuses it, and adds the rate-limit headers either way. */
    Response admit(Instant now, Supplier<Response> answer) {
        if (!now.isBefore(resetsAt)) {
            resetsAt = now.plus(WINDOW);
            remaining = LIMIT;
        }
        Duration untilReset = Duration.between(now, resetsAt);
        Response response = remaining > 0 ? answer.get() : DiscordReplies.rateLimited(untilReset);
        remaining = Math.max(remaining - 1, 0);
        return response.withHeader("X-RateLimit-Limit", String.valueOf(LIMIT))
                .withHeader("X-RateLimit-Remaining", String.valueOf(remaining))
                .withHeader(
                        "X-RateLimit-Reset-After",
                        DiscordReplies.seconds(untilReset).toPlainString());
    }
}
