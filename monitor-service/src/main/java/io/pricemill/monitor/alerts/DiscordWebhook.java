package io.pricemill.monitor.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.runtime.Version;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.core.JacksonException;

/** Posts one message to a webhook. Its address is a secret, so no result quotes it or an exception's text. */
final class DiscordWebhook {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration WHEN_NO_WAIT_IS_GIVEN = Duration.ofMinutes(10);
    private static final Duration LONGEST_WAIT = Duration.ofHours(6);
    private static final int NO_LINK_PREVIEWS = 4;

    /** What to do after a post. */
    enum Next {
        DONE,
        /** Discord will never take this message. */
        DROP,
        RETRY,
        /** The webhook is deleted or its token is wrong. Repeated tries would earn a ban. */
        STOP
    }

    /** What came of a post, and the least time to wait before the next. */
    record Result(Next next, Duration pause, String detail) {}

    private record Mentions(List<String> parse) {}

    private record Message(String content, Mentions allowedMentions, int flags) {}

    private final URI address;
    private @Nullable HttpClient http;

    DiscordWebhook(URI webhook) {
        // Without wait, Discord answers 204 even when it loses the message.
        address = UriComponentsBuilder.fromUriString(webhook.toASCIIString())
                .replaceQueryParam("wait", true)
                .build(true)
                .toUri();
    }

    Result post(String content) throws InterruptedException {
        var message = new Message(content, new Mentions(List.of()), NO_LINK_PREVIEWS);
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("Content-Type", "application/json")
                .header("User-Agent", "DiscordBot (Pricemill, " + Version.current() + ")")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(message)))
                .build();
        var response = client().sendAsync(request, HttpResponse.BodyHandlers.ofString(UTF_8));
        try {
            // The request's own timeout would not cover a body that stalls.
            return judge(response.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS));
        } catch (ExecutionException | TimeoutException e) {
            return new Result(Next.RETRY, Duration.ZERO, "the webhook does not answer");
        } finally {
            response.cancel(true);
        }
    }

    /** Made on first use: loading the trusted certificates would slow every start. */
    private HttpClient client() {
        if (http == null) {
            http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        }
        return http;
    }

    private static Result judge(HttpResponse<String> response) {
        int status = response.statusCode();
        String detail = "the webhook answered " + status;
        if (status / 100 == 2) {
            boolean exhausted =
                    response.headers().firstValue("X-RateLimit-Remaining").equals(Optional.of("0"));
            Optional<Duration> reset =
                    response.headers().firstValue("X-RateLimit-Reset-After").flatMap(DiscordWebhook::seconds);
            return new Result(Next.DONE, exhausted ? reset.orElse(Duration.ZERO) : Duration.ZERO, detail);
        }
        return switch (status) {
            case 400 -> new Result(Next.DROP, Duration.ZERO, detail);
            case 401, 404 -> new Result(Next.STOP, Duration.ZERO, detail + "; correct alerts.discord and start again");
            case 429 -> new Result(Next.RETRY, retryAfter(response), detail);
            default -> new Result(Next.RETRY, Duration.ZERO, detail);
        };
    }

    private static Duration retryAfter(HttpResponse<String> response) {
        return retryAfterIn(response.body())
                .or(() -> response.headers().firstValue("Retry-After").flatMap(DiscordWebhook::seconds))
                .orElse(WHEN_NO_WAIT_IS_GIVEN);
    }

    private static Optional<Duration> retryAfterIn(String body) {
        try {
            return seconds(Json.MAPPER.readTree(body).path("retry_after").asString(""));
        } catch (JacksonException notJson) {
            return Optional.empty();
        }
    }

    private static Optional<Duration> seconds(String text) {
        if (!text.matches("\\d{1,9}(\\.\\d+)?")) {
            return Optional.empty();
        }
        long millis = (long) Math.ceil(Double.parseDouble(text) * 1000);
        return Optional.of(Duration.ofMillis(Math.min(millis, LONGEST_WAIT.toMillis())));
    }
}
