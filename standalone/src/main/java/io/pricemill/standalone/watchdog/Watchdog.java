package io.pricemill.standalone.watchdog;

import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.DirectPost;
import io.pricemill.publisher.livecheck.BoundedClient;
import io.pricemill.publisher.site.SiteRenderer;
import io.pricemill.standalone.watchdog.Verdict.State;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads a live site's {@code status.json}, and tells Discord unless it is fresh. It remembers nothing. */
public final class Watchdog {
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration BEFORE_SECOND_TRY = Duration.ofSeconds(2);

    private final BoundedClient client = new BoundedClient("Pricemill watchdog", HttpClient.Redirect.NORMAL);
    private final URI statusFile;
    private final Freshness freshness;
    private final URI webhook;
    private final Clock clock;

    /**
     * What came of a check.
     *
     * @param undelivered what Discord did, if it did not take the message
     */
    public record Report(
            boolean fresh, String finding, @Nullable String undelivered) {}

    /** The site's address ends in a slash. */
    public Watchdog(URI site, Duration maxAge, URI webhook, Clock clock) {
        this.statusFile = site.resolve(SiteRenderer.STATUS_FILE);
        this.freshness = new Freshness(maxAge);
        this.webhook = webhook;
        this.clock = clock;
    }

    public Report check() throws InterruptedException {
        Verdict verdict = look();
        if (verdict.state() == State.UNREACHABLE) {
            Thread.sleep(BEFORE_SECOND_TRY.toMillis());
            verdict = look();
        }
        String finding = statusFile + " " + verdict.detail() + ".";
        if (verdict.isFresh()) {
            return new Report(true, finding, null);
        }
        Optional<String> undelivered = DirectPost.toDiscord(webhook, alert(verdict.state(), finding), clock.instant());
        return new Report(false, finding, undelivered.orElse(null));
    }

    private Verdict look() throws InterruptedException {
        try {
            HttpResponse<byte[]> response = client.getAfresh(statusFile, Freshness.MOST_BYTES, PATIENCE);
            return response.statusCode() == HttpURLConnection.HTTP_OK
                    ? freshness.judge(response.body(), clock.instant())
                    : new Verdict(State.UNREACHABLE, "answered HTTP " + response.statusCode());
        } catch (BoundedClient.NoAnswer e) {
            return new Verdict(State.UNREACHABLE, String.valueOf(e.getMessage()));
        }
    }

    private static Alert alert(State state, String finding) {
        String advice = state == State.STALE
                ? "Check that Pricemill and its machine are running, then its console and log."
                : "Open that address. Check the site's host, and the address given to the watchdog.";
        return new Alert(
                "Watchdog: the site is " + state.name().toLowerCase(Locale.ROOT), finding + "\n" + advice, null);
    }
}
