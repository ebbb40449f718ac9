package io.pricemill.standalone.supervising;

import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.sql.Outages;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.jobs.Parked;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.watch.HeartbeatBoard;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.StopSignal;
import io.pricemill.standalone.terminal.Reporter;
import io.pricemill.standalone.terminal.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Waits on the monitor's views and reports what changes, without ever waiting for good on something broken. */
final class Lookout {
    private static final Duration BUSY_POLL = Duration.ofMillis(100);
    private static final Duration IDLE_POLL = Duration.ofSeconds(1);

    /** How long a trouble may last, with no crawl going on, before a command gives up. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** The troubles of another process cannot be seen, so it gets this long, unless it dies. */
    private static final Duration PATIENCE_AS_VISITOR = Duration.ofMinutes(5);

    /** The name of each task of the image lane ends in that word. */
    private static final Pattern ABOUT_IMAGES = Pattern.compile("[^:]*images:");

    private final Desk desk;
    private final LiveSettings settings;
    private final @Nullable Pipeline pipeline;
    private final StopSignal stop;
    private final Reporter reporter;
    private boolean awaitsImages;
    private Supplier<List<String>> awaited = List::of;

    Lookout(Desk desk, LiveSettings settings, @Nullable Pipeline pipeline, Terminal terminal, StopSignal stop) {
        this.desk = desk;
        this.settings = settings;
        this.pipeline = pipeline;
        this.stop = stop;
        this.reporter = new Reporter(
                terminal,
                newestRuns(),
                desk.alerts().lastNumber(),
                desk.publications().state());
    }

    /** False if it gave up. */
    boolean until(BooleanSupplier done) {
        return waitFor(done, true);
    }

    /** As {@link #until}, without reporting runs. */
    boolean quietlyUntil(BooleanSupplier done) {
        return waitFor(done, false);
    }

    /** Runs a wait that does not give up for parked records while one of these streams is free of them. */
    boolean awaiting(Supplier<List<String>> streams, BooleanSupplier wait) {
        awaited = streams;
        try {
            return wait.getAsBoolean();
        } finally {
            awaited = List::of;
        }
    }

    /** As {@link #until}. This alone gives up for a trouble with images, which must never hold back prices. */
    boolean untilImages(BooleanSupplier done) {
        awaitsImages = true;
        try {
            return awaiting(() -> List.of(PublisherEvent.IMAGES_STREAM), () -> until(done));
        } finally {
            awaitsImages = false;
        }
    }

    /** Throws if the database stays away for longer than {@code longestOutage}. */
    void untilStopped(Duration longestOutage) {
        try {
            long lastAnswer = System.nanoTime();
            while (true) {
                if (look(() -> false, true) != Sight.NO_DATABASE) {
                    lastAnswer = System.nanoTime();
                } else if (Duration.ofNanos(System.nanoTime() - lastAnswer).compareTo(longestOutage) > 0) {
                    throw new OperatorException(
                            "The embedded PostgreSQL has stopped. See postgres/server.log in the data folder, and start Pricemill again.");
                }
                stop.pause(IDLE_POLL);
            }
        } catch (StopSignal.Stopped asked) {
            reporter.runs(List.of(), run -> Optional.empty());
        }
    }

    private enum Sight {
        DONE,
        MOVING,
        STUCK,
        NO_DATABASE
    }

    private boolean waitFor(BooleanSupplier done, boolean showRuns) {
        long began = System.nanoTime();
        long lastMoved = began;
        for (Sight sight = look(done, showRuns); sight != Sight.DONE; sight = look(done, showRuns)) {
            if (pipeline == null && System.nanoTime() - began > PATIENCE_AS_VISITOR.toNanos()) {
                return false;
            } else if (sight == Sight.MOVING) {
                lastMoved = System.nanoTime();
            } else if (System.nanoTime() - lastMoved > PATIENCE.toNanos()) {
                return false;
            }
            stop.pause(BUSY_POLL);
        }
        return true;
    }

    private Sight look(BooleanSupplier done, boolean showRuns) {
        List<String> troubles = new ArrayList<>(pipeline == null ? List.of() : pipeline.troubles());
        try {
            // Asked first, so that the report covers everything up to the end of the wait.
            boolean isDone = done.getAsBoolean();
            List<Run> newest = newestRuns();
            if (showRuns) {
                reporter.runs(newest, this::progress);
            } else {
                reporter.skipRuns(newest);
            }
            reporter.site(desk.publications().state());
            reporter.alerts(desk.alerts().after(reporter.lastAlert()));
            if (isDone) {
                return Sight.DONE;
            }
            if (pipeline == null) {
                return desk.runs().areAttended() ? Sight.MOVING : Sight.STUCK;
            }
            boolean crawling = newest.stream().anyMatch(run -> progress(run).isPresent());
            return crawling || prospects(pipeline, troubles).areGood() ? Sight.MOVING : Sight.STUCK;
        } catch (RuntimeException e) {
            if (!Outages.caused(e)) {
                throw e;
            }
            troubles.add("The database does not answer.");
            return Sight.NO_DATABASE;
        } finally {
            reporter.troubles(troubles);
        }
    }

    private List<Run> newestRuns() {
        return desk.runs().newestOf(settings.current().shopIds());
    }

    private Prospects prospects(Pipeline services, List<String> troubles) {
        return new Prospects(
                troubles.stream().filter(this::matters).toList(),
                awaited.get(),
                services.fromMonitor(Parked.class)::streams);
    }

    private boolean matters(String trouble) {
        return awaitsImages || !ABOUT_IMAGES.matcher(trouble).lookingAt();
    }

    private Optional<Heartbeat.Progress> progress(Run run) {
        return pipeline == null
                ? Optional.empty()
                : pipeline.fromMonitor(HeartbeatBoard.class).progressOf(run.number());
    }
}
