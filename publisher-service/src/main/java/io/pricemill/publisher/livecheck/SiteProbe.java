package io.pricemill.publisher.livecheck;

import io.pricemill.model.PlainText;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Takes one look at a served file, past any cache. */
final class SiteProbe {
    private static final int MAX_QUOTED = 200;

    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();

    /** Says what happened, unless the address served what was expected. */
    Optional<String> mismatch(Expectation expected, URI address, Duration patience) throws InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + "?check=" + UUID.randomUUID()))
                .header("Cache-Control", "no-cache")
                .header("User-Agent", "Pricemill live check")
                .build();
        // A request's own timeout ends with the headers; waiting on the future bounds the body too.
        Future<HttpResponse<byte[]>> answer = client.sendAsync(request, head -> new CappedBody(expected.mostBytes()));
        try {
            return judge(expected, answer.get(patience.toMillis(), TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
            return Optional.of("gave no complete answer in " + patience.toSeconds() + " s");
        } catch (ExecutionException e) {
            return Optional.of("was unreachable (" + reason(e) + ")");
        } finally {
            answer.cancel(true);
        }
    }

    private static Optional<String> judge(Expectation expected, HttpResponse<byte[]> response) {
        if (response.statusCode() != HttpURLConnection.HTTP_OK) {
            return Optional.of("answered HTTP " + response.statusCode());
        }
        return expected.mismatch(response.body()).map(found -> "answered 200 with " + found);
    }

    /** The client's failures to connect carry no message. */
    private static String reason(ExecutionException failure) {
        Throwable cause = failure.getCause();
        if (cause instanceof ConnectException) {
            return hasUnknownHost(cause) ? "unknown host" : "no connection";
        }
        return PlainText.oneLine(String.valueOf(cause), MAX_QUOTED);
    }

    private static boolean hasUnknownHost(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof UnresolvedAddressException || (cause != null && hasUnknownHost(cause));
    }
}
