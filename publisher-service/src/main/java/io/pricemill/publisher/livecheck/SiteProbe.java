package io.pricemill.publisher.livecheck;

import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;

/** Takes one look at a served file, past any cache. */
final class SiteProbe {
    private final BoundedClient client = new BoundedClient("Pricemill live check", HttpClient.Redirect.NORMAL);

    /** Says what happened, unless the address served what was expected. */
    Optional<String> mismatch(Expectation expected, URI address, Duration patience) throws InterruptedException {
        try {
            return judge(expected, client.getAfresh(address, expected.mostBytes(), patience));
        } catch (BoundedClient.NoAnswer e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    private static Optional<String> judge(Expectation expected, HttpResponse<byte[]> response) {
        if (response.statusCode() != HttpURLConnection.HTTP_OK) {
            return Optional.of("answered HTTP " + response.statusCode());
        }
        return expected.mismatch(response.body()).map(found -> "answered 200 with " + found);
    }
}
