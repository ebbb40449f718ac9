package io.pricemill.standalone.supervising;

import io.pricemill.kit.settings.Settings;
import io.pricemill.publisher.images.ImageCensus;
import io.pricemill.publisher.images.Storing;
import io.pricemill.standalone.images.ImagesText;
import io.pricemill.standalone.terminal.Terminal;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The last part of {@code run --once}: with the prices live, images get a limited time and one more publication. */
final class ImageStep {
    private static final Duration PROGRESS_EVERY = Duration.ofSeconds(30);

    private final Storing storing;
    private final Settings settings;
    private final Terminal terminal;
    private long progressNanos = System.nanoTime();

    ImageStep(Storing storing, Settings settings, Terminal terminal) {
        this.storing = storing;
        this.settings = settings;
        this.terminal = terminal;
    }

    /** False if the store, the lane or the publication failed. Running out of time is no failure. */
    boolean run(Duration patience, Lookout lookout, BooleanSupplier publish) {
        long deadline = System.nanoTime() + patience.toNanos();
        ImageCensus before = storing.census(settings);
        if (!storing.isFinished()) {
            terminal.note("Storing images, for up to the time in images.wait");
        }
        boolean untroubled = lookout.untilImages(() -> {
            reportProgress();
            return storing.isFinished() || System.nanoTime() - deadline > 0;
        });
        boolean outOfTime = System.nanoTime() - deadline > 0;
        Optional<String> problem = storing.problem();
        boolean live = !storing.needsPublication() || publish.getAsBoolean();
        ImageCensus census = storing.census(settings);
        terminal.note(ImagesText.summary(census) + (census.waiting() > 0 ? ". The next run goes on with them." : ""));
        if (problem.isPresent()) {
            terminal.note("Images are not being stored. " + problem.get());
        } else if (outOfTime) {
            ImagesText.outOfTime(before, census).ifPresent(terminal::note);
        }
        return untroubled && problem.isEmpty() && live;
    }

    private void reportProgress() {
        if (System.nanoTime() - progressNanos >= PROGRESS_EVERY.toNanos()) {
            terminal.note(ImagesText.summary(storing.census(settings)));
            progressNanos = System.nanoTime();
        }
    }
}
