package io.pricemill.monitor.alerts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.settings.Destination;
import io.pricemill.model.watches.PriceNews;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Posts an alert as JSON, to any address. */
final class JsonWebhook implements Sender {
    private static final int VERSION = 1;

    /** The documented body. It may gain fields; any other change is a new version. */
    private record Body(
            int version,
            UUID id,
            String kind,
            Instant at,
            String title,
            String message,
            @Nullable String command,
            @Nullable PriceNews prices) {}

    private final Destination destination;
    private final Poster poster = new Poster();

    JsonWebhook(Destination destination) {
        this.destination = destination;
    }

    @Override
    public Result send(AlertBook.Entry entry) throws InterruptedException {
        Alert alert = entry.alert();
        // The number alone would come again after a restore, and in another installation.
        UUID id = UUID.nameUUIDFromBytes((entry.number() + "/" + entry.raisedAt()).getBytes(UTF_8));
        String kind = alert.prices() == null ? "operating" : "prices";
        var body = new Body(
                VERSION, id, kind, entry.raisedAt(), alert.title(), alert.text(), alert.command(), alert.prices());
        HttpRequest request = Poster.requestTo(destination)
                .header("Content-Type", "application/json")
                .header("Idempotency-Key", id.toString())
                .POST(HttpRequest.BodyPublishers.ofByteArray(Json.MAPPER.writeValueAsBytes(body)))
                .build();
        return poster.post(request, HttpResponse.BodyHandlers.discarding(), JsonWebhook::judge);
    }

    private static Result judge(HttpResponse<Void> response) {
        int status = response.statusCode();
        if (status / 100 == 2) {
            return Result.of(Next.DONE, Duration.ZERO, response);
        }
        if (status / 100 == 3 || status == 401 || status == 403 || status == 410) {
            return Result.of(Next.STOP, Duration.ZERO, response);
        }
        if (status == 400 || status == 413 || status == 422) {
            return Result.of(Next.DROP, Duration.ZERO, response);
        }
        return Result.of(Next.RETRY, Poster.retryAfter(response).orElse(Duration.ZERO), response);
    }
}
