package io.pricemill.publisher.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.runtime.Version;
import io.pricemill.kit.settings.PingAddress;
import io.pricemill.publisher.livecheck.BoundedClient;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.util.function.SingletonSupplier;

/** Calls a dead man's switch. Its address is a secret, so no result quotes it or an exception's text. */
final class Pinger {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration PAUSE = Duration.ofSeconds(1);
    private static final int TRIES = 3;
    private static final int MOST_BYTES = 1_024;
    private static final int TOO_MANY_REQUESTS = 429;

    private record Failure(String words, boolean mayPass) {}

    private final PingAddress address;

    // Made on first use. It follows no redirect, since a login page would pass for success.
    private final SingletonSupplier<BoundedClient> client =
            SingletonSupplier.of(() -> new BoundedClient("Pricemill/" + Version.current(), HttpClient.Redirect.NEVER));

    Pinger(PingAddress address) {
        this.address = address;
    }

    /** Says what the switch did, unless it took the ping. */
    Optional<String> ping() throws InterruptedException {
        Optional<Failure> failure = tryOnce();
        for (int tries = 1; tries < TRIES && failure.filter(Failure::mayPass).isPresent(); tries++) {
            Thread.sleep(PAUSE.toMillis());
            failure = tryOnce();
        }
        return failure.map(Failure::words);
    }

    private Optional<Failure> tryOnce() throws InterruptedException {
        try {
            return judge(client.obtain().get(address.url(), MOST_BYTES, PATIENCE));
        } catch (BoundedClient.NoAnswer e) {
            return Optional.of(new Failure("does not answer", true));
        }
    }

    private static Optional<Failure> judge(HttpResponse<byte[]> response) {
        int status = response.statusCode();
        if (status / 100 != 2) {
            return Optional.of(new Failure("answered " + status, status / 100 == 5 || status == TOO_MANY_REQUESTS));
        }
        // healthchecks.io answers 200 even to a ping that it ignores.
        return switch (new String(response.body(), UTF_8).strip()) {
            case "OK (not found)" -> Optional.of(new Failure("knows no such check", false));
            case "OK (rate limited)" -> Optional.of(new Failure("is limiting the rate of pings", false));
            default -> Optional.empty();
        };
    }
}
