package io.pricemill.monitor.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.settings.Destination;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;

/** Publishes to a topic of an ntfy server. */
final class NtfyTopic implements Sender {
    /** By default a server allows one more request after this long. */
    private static final Duration REFILL = Duration.ofSeconds(5);

    private final Destination destination;
    private final Poster poster = new Poster();

    NtfyTopic(Destination destination) {
        this.destination = destination;
    }

    @Override
    public Result send(AlertBook.Entry entry) throws InterruptedException {
        NtfyMessage message = NtfyMessage.of(entry.alert());
        HttpRequest.Builder request = Poster.requestTo(destination)
                .header("Content-Type", "text/plain; charset=utf-8")
                .header("X-Title", message.title())
                .POST(HttpRequest.BodyPublishers.ofString(message.body(), UTF_8));
        message.click().ifPresent(url -> request.header("X-Click", url));
        return poster.post(request.build(), HttpResponse.BodyHandlers.discarding(), NtfyTopic::judge);
    }

    private static Result judge(HttpResponse<Void> response) {
        int status = response.statusCode();
        if (status / 100 == 2) {
            return Result.of(Next.DONE, Duration.ZERO, response);
        }
        // Every message is within ntfy's rules, so a 400 is about the topic or a parameter of the address.
        if (status / 100 == 3 || status == 400 || status == 401 || status == 403) {
            return Result.of(Next.STOP, Duration.ZERO, response);
        }
        return Result.of(
                Next.RETRY, Poster.retryAfter(response).orElse(status == 429 ? REFILL : Duration.ZERO), response);
    }
}
