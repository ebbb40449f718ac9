package io.pricemill.monitor.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.runtime.Version;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.core.JacksonException;

/** Posts to a Discord webhook. */
final class DiscordWebhook implements Sender {
    private static final Duration WHEN_NO_WAIT_IS_GIVEN = Duration.ofMinutes(10);
    private static final int NO_LINK_PREVIEWS = 4;

    private record Mentions(List<String> parse) {}

    private record Message(String content, Mentions allowedMentions, int flags) {}

    private final URI address;
    private final Poster poster = new Poster();

    DiscordWebhook(URI webhook) {
        // Without wait, Discord answers 204 even when it loses the message.
        address = UriComponentsBuilder.fromUriString(webhook.toASCIIString())
                .replaceQueryParam("wait", true)
                .build(true)
                .toUri();
    }

    @Override
    public Result send(AlertBook.Entry entry) throws InterruptedException {
        var message = new Message(DiscordMessage.of(entry.alert()), new Mentions(List.of()), NO_LINK_PREVIEWS);
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("Content-Type", "application/json")
                .header("User-Agent", "DiscordBot (Pricemill, " + Version.current() + ")")
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(message)))
                .build();
        return poster.post(request, HttpResponse.BodyHandlers.ofString(UTF_8), DiscordWebhook::judge);
    }

    private static Result judge(HttpResponse<String> response) {
        if (response.statusCode() / 100 == 2) {
            boolean exhausted =
                    response.headers().firstValue("X-RateLimit-Remaining").equals(Optional.of("0"));
            Optional<Duration> reset =
                    response.headers().firstValue("X-RateLimit-Reset-After").flatMap(Poster::seconds);
            return Result.of(Next.DONE, exhausted ? reset.orElse(Duration.ZERO) : Duration.ZERO, response);
        }
        return switch (response.statusCode()) {
            case 400 -> Result.of(Next.DROP, Duration.ZERO, response);
            case 401, 404 -> Result.of(Next.STOP, Duration.ZERO, response);
            case 429 -> Result.of(Next.RETRY, retryAfter(response), response);
            default -> Result.of(Next.RETRY, Duration.ZERO, response);
        };
    }

    private static Duration retryAfter(HttpResponse<String> response) {
        return retryAfterIn(response.body())
                .or(() -> Poster.retryAfter(response))
                .orElse(WHEN_NO_WAIT_IS_GIVEN);
    }

    private static Optional<Duration> retryAfterIn(String body) {
        try {
            return Poster.seconds(Json.MAPPER.readTree(body).path("retry_after").asString(""));
        } catch (JacksonException notJson) {
            return Optional.empty();
        }
    }
}
