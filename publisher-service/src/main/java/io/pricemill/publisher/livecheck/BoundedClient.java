package io.pricemill.publisher.livecheck;

import io.pricemill.model.PlainText;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Makes GET requests that end in time and stay small, whatever the other side does. */
public final class BoundedClient {
    private static final int MAX_QUOTED = 200;

    private final HttpClient client;
    private final String userAgent;

    /** No complete answer came. The message is worded to follow the address. */
    public static final class NoAnswer extends Exception {
        private static final long serialVersionUID = 1L;

        private NoAnswer(String message) {
            super(message);
        }
    }

    public BoundedClient(String userAgent, HttpClient.Redirect redirects) {
        this.userAgent = userAgent;
        this.client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(redirects)
                .build();
    }

    /** As {@link #get}, under a query that no cache has seen. */
    public HttpResponse<byte[]> getAfresh(URI file, int mostBytes, Duration patience)
            throws NoAnswer, InterruptedException {
        return get(URI.create(file + "?check=" + UUID.randomUUID()), mostBytes, patience);
    }

    /** A body is cut off once it is longer than {@code mostBytes}. */
    public HttpResponse<byte[]> get(URI address, int mostBytes, Duration patience)
            throws NoAnswer, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("Cache-Control", "no-cache")
                .header("User-Agent", userAgent)
                .build();
        // A request's own timeout ends with the headers; waiting on the future bounds the body too.
        Future<HttpResponse<byte[]>> answer = client.sendAsync(request, head -> new CappedBody(mostBytes));
        try {
            return answer.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new NoAnswer("gave no complete answer in " + patience.toSeconds() + " s");
        } catch (ExecutionException e) {
            throw new NoAnswer("was unreachable (" + reason(e) + ")");
        } finally {
            answer.cancel(true);
        }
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
