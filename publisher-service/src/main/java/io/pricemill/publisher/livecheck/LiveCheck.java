package io.pricemill.publisher.livecheck;

import static io.pricemill.publisher.site.SiteRenderer.STATUS_FILE;

import io.pricemill.kit.settings.SiteSettings;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Checks that a deployed build is what visitors get. */
public final class LiveCheck {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
    private static final long LEAST_PATIENCE_SECONDS = 3;
    private static final long MOST_PATIENCE_SECONDS = 10;

    private @Nullable StatusProbe probe;

    /**
     * Gives a sentence for the operator, or nothing once the build is live. With a public address it waits for up to
     * the live timeout and one last request; with none it reads the folder back once.
     */
    public Optional<String> problem(String build, Path site, SiteSettings settings) throws InterruptedException {
        URI url = settings.url();
        Optional<String> seen = url == null
                ? readBack(build, site.resolve(STATUS_FILE))
                : poll(build, url.resolve(STATUS_FILE), settings.liveTimeout());
        return seen.map(what -> "Build " + build + " is not live: " + what + ".");
    }

    private static Optional<String> readBack(String build, Path status) {
        try (InputStream content = Files.newInputStream(status)) {
            return StatusReading.mismatch(build, content.readNBytes(StatusReading.MAX_BYTES + 1))
                    .map(found -> status + " holds " + found);
        } catch (NoSuchFileException e) {
            return Optional.of(status + " does not exist");
        } catch (IOException e) {
            return Optional.of(status + " cannot be read (" + e + ")");
        }
    }

    private Optional<String> poll(String build, URI status, Duration timeout) throws InterruptedException {
        // The last request gets as long as the first, or its running out would hide what the site really serves.
        Duration patience = Duration.ofSeconds(
                Math.max(LEAST_PATIENCE_SECONDS, Math.min(MOST_PATIENCE_SECONDS, timeout.toSeconds())));
        long deadline = System.nanoTime() + timeout.toNanos();
        long pause = FIRST_PAUSE.toNanos();
        while (true) {
            Optional<String> seen = probe().mismatch(build, status, patience);
            long left = deadline - System.nanoTime();
            if (seen.isEmpty() || left <= 0) {
                return seen.map(what -> "at the last try, " + status + " " + what);
            }
            TimeUnit.NANOSECONDS.sleep(Math.min(pause, left));
            pause = Math.min(2 * pause, LONGEST_PAUSE.toNanos());
        }
    }

    /** An HTTP client costs threads and start-up time that a site with no address need not pay. */
    private synchronized StatusProbe probe() {
        if (probe == null) {
            probe = new StatusProbe();
        }
        return probe;
    }
}
