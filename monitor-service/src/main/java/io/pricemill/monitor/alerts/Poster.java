package io.pricemill.monitor.alerts;

import io.pricemill.kit.runtime.Version;
import io.pricemill.kit.settings.Destination;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The HTTP that every sender needs. It follows no redirect, which could take a token elsewhere. */
final class Poster {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LONGEST_WAIT = Duration.ofHours(6);

    private @Nullable HttpClient http;

    static HttpRequest.Builder requestTo(Destination destination) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(destination.url()).header("User-Agent", "Pricemill/" + Version.current());
        return destination.token() == null ? request : request.header("Authorization", "Bearer " + destination.token());
    }

    <T> Sender.Result post(
            HttpRequest request, HttpResponse.BodyHandler<T> body, Function<HttpResponse<T>, Sender.Result> judge)
            throws InterruptedException {
        var response = client().sendAsync(request, body);
        try {
            // The request's own timeout would not cover a body that stalls.
            return judge.apply(response.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS));
        } catch (ExecutionException | TimeoutException e) {
            return new Sender.Result(Sender.Next.RETRY, Duration.ZERO, "does not answer");
        } finally {
            response.cancel(true);
        }
    }

    static Optional<Duration> retryAfter(HttpResponse<?> response) {
        return response.headers().firstValue("Retry-After").flatMap(Poster::seconds);
    }

    static Optional<Duration> seconds(String text) {
        if (!text.matches("\\d{1,9}(\\.\\d+)?")) {
            return Optional.empty();
        }
        long millis = (long) Math.ceil(Double.parseDouble(text) * 1000);
        return Optional.of(Duration.ofMillis(Math.min(millis, LONGEST_WAIT.toMillis())));
    }

    /** Made on first use: loading the trusted certificates would slow every start. */
    private HttpClient client() {
        if (http == null) {
            http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        }
        return http;
    }
}
