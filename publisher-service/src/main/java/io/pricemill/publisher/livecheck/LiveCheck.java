package io.pricemill.publisher.livecheck;

import io.pricemill.kit.settings.SiteSettings;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Checks that a deployed build is what visitors get. */
public final class LiveCheck {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
    private static final long LEAST_PATIENCE_SECONDS = 3;
    private static final long MOST_PATIENCE_SECONDS = 10;

    private @Nullable SiteProbe probe;

    /** As the other form, for the status alone. */
    public Optional<String> problem(String build, Path site, SiteSettings settings) throws InterruptedException {
        return problem(build, List.of(), site, settings);
    }

    /**
     * Gives a sentence for the operator, or nothing once the build is live. With a public address it waits for up to
     * the live timeout and one last look; with none it reads the folder back once.
     */
    public Optional<String> problem(String build, List<Witness> witnesses, Path site, SiteSettings settings)
            throws InterruptedException {
        var status = new StatusReading(build);
        List<Expectation> expected = new ArrayList<>(List.of(status));
        expected.addAll(witnesses);
        URI url = settings.url();
        Optional<String> seen = url == null ? readBack(status, site) : poll(expected, url, settings.liveTimeout());
        return seen.map(what -> "Build " + build + " is not live: " + what + ".");
    }

    private static Optional<String> readBack(StatusReading expected, Path site) {
        Path status = site.resolve(expected.path());
        try (InputStream content = Files.newInputStream(status)) {
            return expected.mismatch(content.readNBytes(expected.mostBytes() + 1))
                    .map(found -> status + " holds " + found);
        } catch (NoSuchFileException e) {
            return Optional.of(status + " does not exist");
        } catch (IOException e) {
            return Optional.of(status + " cannot be read (" + e + ")");
        }
    }

    private Optional<String> poll(List<Expectation> expected, URI site, Duration timeout) throws InterruptedException {
        // The last request gets as long as the first, or its running out would hide what the site really serves.
        Duration patience = Duration.ofSeconds(
                Math.max(LEAST_PATIENCE_SECONDS, Math.min(MOST_PATIENCE_SECONDS, timeout.toSeconds())));
        long deadline = System.nanoTime() + timeout.toNanos();
        long pause = FIRST_PAUSE.toNanos();
        while (true) {
            Optional<String> seen = firstMismatch(expected, site, patience);
            long left = deadline - System.nanoTime();
            if (seen.isEmpty() || left <= 0) {
                return seen.map(what -> "at the last try, " + what);
            }
            TimeUnit.NANOSECONDS.sleep(Math.min(pause, left));
            pause = Math.min(2 * pause, LONGEST_PAUSE.toNanos());
        }
    }

    private Optional<String> firstMismatch(List<Expectation> expected, URI site, Duration patience)
            throws InterruptedException {
        for (Expectation file : expected) {
            URI address = site.resolve(file.path());
            Optional<String> seen = probe().mismatch(file, address, patience);
            if (seen.isPresent()) {
                return Optional.of(address + " " + seen.get());
            }
        }
        return Optional.empty();
    }

    /** An HTTP client costs threads and start-up time that a site with no address need not pay. */
    private synchronized SiteProbe probe() {
        if (probe == null) {
            probe = new SiteProbe();
        }
        return probe;
    }
}
