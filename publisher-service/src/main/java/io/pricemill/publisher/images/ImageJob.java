package io.pricemill.publisher.images;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.heartbeat.ActivitySource;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.jobs.Activity;
import io.pricemill.model.jobs.SystemJob;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shows the work on images as one job, from the first that is awaited until none is. */
final class ImageJob implements Task, ActivitySource {
    /** A census reads the whole catalogue. */
    private static final Duration BETWEEN_COUNTS = Duration.ofSeconds(15);

    private final ImagePlanner planner;
    private final Supplier<ImageCensus> census;
    private final EventLog log;
    private final Clock clock;
    private volatile @Nullable Activity current;
    private Instant countAt = Instant.MIN;

    ImageJob(ImagePlanner planner, Supplier<ImageCensus> census, EventLog log, Clock clock) {
        this.planner = planner;
        this.census = census;
        this.log = log;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "counting images";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public Optional<Activity> activity() {
        return Optional.ofNullable(current);
    }

    @Override
    public void run() {
        Activity running = current;
        if (running == null) {
            if (planner.awaitsImages()) {
                count(new SystemJob(SystemJob.Kind.IMAGES, null, "changes", clock.instant()));
            }
        } else if (planner.isFinished()) {
            log.append(new JobEnded(running.job(), clock.instant(), false, inWords(census.get())));
            current = null;
        } else if (clock.instant().isAfter(countAt)) {
            count(running.job());
        }
    }

    private void count(SystemJob job) {
        ImageCensus images = census.get();
        int done = images.stored() + skipped(images);
        current = new Activity(job, inWords(images), done, done + images.waiting());
        countAt = clock.instant().plus(BETWEEN_COUNTS);
    }

    private static String inWords(ImageCensus images) {
        return "%d stored, %d skipped, %d waiting".formatted(images.stored(), skipped(images), images.waiting());
    }

    private static int skipped(ImageCensus images) {
        return images.skipped().stream().mapToInt(ImageCensus.Skip::images).sum();
    }
}
