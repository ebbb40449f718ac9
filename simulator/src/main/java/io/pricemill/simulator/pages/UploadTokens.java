package io.pricemill.simulator.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.simulator.http.Response;
import java.time.Instant;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** The short-lived tokens of the asset calls. Clients read their claims, so they are shaped as real JWTs. */
final class UploadTokens {
    private static final int LIFETIME_SECONDS = 300;

    private record Use(Instant expiry, int calls) {}

    private final Map<String, Use> issued = new HashMap<>();
    private int callsAToken = Integer.MAX_VALUE;

    String issue(Instant now) {
        Instant expiry = now.plusSeconds(LIFETIME_SECONDS);
        String claims =
                "{\"exp\":" + expiry.getEpochSecond() + ",\"max_file_count_allowed\":" + Deployments.MOST_FILES + "}";
        String token = String.join(
                ".",
                part("{\"alg\":\"HS256\"}"),
                part(claims),
                part(UUID.randomUUID().toString()));
        issued.put(token, new Use(expiry, 0));
        return token;
    }

    void expireAfter(int calls) {
        callsAToken = calls;
    }

    Optional<Response> refusal(String token, Instant now) {
        Use use = issued.get(token);
        if (use == null) {
            return Optional.of(PagesReplies.badUploadToken());
        }
        if (use.calls() >= callsAToken || now.isAfter(use.expiry())) {
            return Optional.of(PagesReplies.expiredUploadToken());
        }
        issued.put(token, new Use(use.expiry(), use.calls() + 1));
        return Optional.empty();
    }

    private static String part(String text) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
    }
}
