package io.pricemill.standalone.supervising;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.Revision;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertDelivery;
import io.pricemill.monitor.alerts.Alerts;
import io.pricemill.monitor.jobs.Parked;
import io.pricemill.monitor.prices.WatchReview;
import io.pricemill.monitor.rates.RateWatch;
import io.pricemill.monitor.runs.RevisionBook;
import io.pricemill.monitor.runs.Revisions;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.schedule.ShopWatch;
import io.pricemill.monitor.site.Publications;
import io.pricemill.publisher.images.Storing;
import io.pricemill.publisher.publishing.DeadManPing;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.StopSignal;
import io.pricemill.standalone.terminal.Summary;
import io.pricemill.standalone.terminal.Terminal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The steps that commands are made of. Each waits for its result, and reports what happens meanwhile. */
public final class Supervisor {
    private static final Duration ALERT_PATIENCE = Duration.ofSeconds(20);

    private final Desk desk;
    private final LiveSettings inForce;
    private final @Nullable Pipeline pipeline;
    private final Terminal terminal;
    private final Lookout lookout;

    /** The streams of the shops that the round still waits for. */
    private final List<String> unfinished = new ArrayList<>();

    /** With no pipeline, the services run in another process. */
    public Supervisor(Desk desk, Settings settings, @Nullable Pipeline pipeline, Terminal terminal, StopSignal stop) {
        this.desk = desk;
        this.inForce = pipeline == null ? () -> settings : pipeline.fromMonitor(LiveSettings.class);
        this.pipeline = pipeline;
        this.terminal = terminal;
        this.lookout = new Lookout(desk, inForce, pipeline, terminal, stop);
    }

    /** Sees every shop that is not paused through one run of this round. False if a trouble kept that from happening. */
    public boolean crawlEveryShop(Round round) {
        inForce.current().shopIds().stream()
                .filter(desk.pauses().all()::contains)
                .forEach(shop -> terminal.note(shop + ": paused, so this round leaves it out"));
        return lookout.awaiting(() -> unfinished, () -> lookout.until(() -> advance(round)));
    }

    public boolean crawlEveryShopQuietly(Round round) {
        return lookout.quietlyUntil(() -> advance(round));
    }

    private boolean advance(Round round) {
        List<String> shops = inForce.current().shopIds();
        Map<String, Run> newest = desk.runs().newestOf(shops).stream().collect(toMap(Run::shop, Function.identity()));
        Set<String> paused = desk.pauses().all();
        List<String> due = new ArrayList<>();
        unfinished.clear();
        for (String shop : shops) {
            Run run = newest.get(shop);
            boolean isPaused = paused.contains(shop);
            if (!isPaused && (run == null || round.needsAnotherAfter(run))) {
                due.add(shop);
            }
            boolean finished = isPaused ? run == null || run.isSettled() : run != null && round.isFinishedBy(run);
            if (!finished) {
                unfinished.add(AboutRun.streamOf(shop));
            }
        }
        if (!due.isEmpty()) {
            desk.requests().crawlTogether(due, Cause.OPERATOR, round::needsAnotherAfter);
        }
        return unfinished.isEmpty();
    }

    /** Whether each of these runs was released whole. What a shop did before it was paused does not count. */
    public boolean areSound(List<Run> runs, Round round) {
        Set<String> paused = desk.pauses().all();
        return runs.stream()
                .filter(run -> !paused.contains(run.shop()) || round.isFinishedBy(run))
                .allMatch(run -> run.outcome() == Outcome.RELEASED);
    }

    /** Gives the ECB's file, if one is due, a short while to arrive. Prices are published with or without it. */
    public void awaitRates() {
        lookout.until(requireNonNull(pipeline).fromMonitor(RateWatch.class)::settle);
    }

    /** Has the held run released and applied. */
    public Run accept(Run held) {
        desk.requests().accept(held);
        Supplier<Run> newest = () -> desk.runs().newestJudged(held.shop()).orElseThrow();
        if (!lookout.quietlyUntil(() -> newest.get().number() != held.number()
                || (newest.get().wasReleased() && newest.get().isSettled()))) {
            throw new OperatorException(
                    "Run %d is not released yet. The request is stored, and is carried out when the services can."
                            .formatted(held.number()));
        }
        Run run = desk.runs().numbered(held.number()).orElseThrow();
        if (!run.wasReleased()) {
            throw new OperatorException("A newer run of %s was judged first, so run %d was not accepted."
                    .formatted(held.shop(), held.number()));
        }
        return run;
    }

    /** Waits for the validator's decision, and for the catalogue to follow it. */
    public RevisionBook.Answer await(Revision revision, Revisions revisions) {
        lookout.awaiting(
                () -> List.of(AboutRun.streamOf(revision.shop())),
                () -> lookout.quietlyUntil(() -> revisions.answerTo(revision).isPresent()));
        return revisions
                .answerTo(revision)
                .orElseThrow(() -> new OperatorException(
                        "There is no answer yet. The request is stored, and is carried out when the services can."));
    }

    /** Publishes the catalogue as it is now, and says whether the site is live. */
    public boolean publish() {
        long request = desk.requests().publish();
        BooleanSupplier answered = () -> desk.publications().state().answered() >= request;
        return lookout.awaiting(() -> List.of(PublisherEvent.SITE_STREAM), () -> lookout.until(answered))
                && desk.publications().state().failure() == null;
    }

    /** Stores images, if there is a store, and publishes them. False if that failed. */
    public boolean storeImages(Settings settings) {
        ImageSettings images = settings.images();
        if (images == null) {
            return true;
        }
        var step = new ImageStep(requireNonNull(pipeline).fromPublisher(Storing.class), settings, terminal);
        return step.run(images.patience(), lookout, this::publish);
    }

    /** Has an earlier build deployed and checked. Says what is left to do, or nothing if it is live. */
    public Optional<String> rollBackTo(String build) {
        long request = desk.requests().rollBackTo(build);
        if (!lookout.quietlyUntil(() -> desk.publications().state().answered() >= request)) {
            return Optional.of("The request is stored, and is carried out when the services can.");
        }
        Publications.State site = desk.publications().state();
        if (!build.equals(site.build())) {
            return Optional.of("A newer publication took its place. Run rollback again to undo that one.");
        }
        return Optional.ofNullable(site.failure())
                .map(failure -> "A running instance tries again by itself; otherwise, run rollback again.");
    }

    /** Waits for as long as alerts keep leaving, and says so if some are left. */
    public void deliverAlerts() {
        if (pipeline == null) {
            return;
        }
        finishPing(pipeline);
        pipeline.fromMonitor(WatchReview.class).review();
        pipeline.fromMonitor(ShopWatch.class).tellEverything();
        // Shows on the terminal what was just raised, however soon it is delivered.
        lookout.quietlyUntil(() -> true);
        AlertDelivery delivery = pipeline.fromMonitor(AlertDelivery.class);
        int left = delivery.postsLeft();
        while (left > 0) {
            int before = left;
            long deadline = System.nanoTime() + ALERT_PATIENCE.toNanos();
            lookout.until(() -> delivery.postsLeft() < before || System.nanoTime() - deadline > 0);
            left = delivery.postsLeft();
            if (left >= before) {
                break;
            }
        }
        for (AlertDelivery.Backlog backlog : delivery.backlogs()) {
            terminal.note("Alerts not delivered: %d, because %s. They stay queued for the next start."
                    .formatted(backlog.alerts(), backlog.reason()));
        }
    }

    /** A command will be gone before the ping's next try, so it alerts at once. */
    private void finishPing(Pipeline services) {
        services.fromPublisher(DeadManPing.class)
                .finish()
                .ifPresent(problem ->
                        services.fromMonitor(Alerts.class).raise(new Alert("The dead-man ping failed", problem, null)));
    }

    public int parkedRecords() {
        return requireNonNull(pipeline).fromMonitor(Parked.class).total();
    }

    public void followUntilStopped(Duration longestOutage) {
        lookout.untilStopped(longestOutage);
    }

    /** Prints each shop's newest run, and returns them. */
    public List<Run> printSummary() {
        List<Run> newest = desk.runs().newestOf(inForce.current().shopIds());
        terminal.note("");
        terminal.result(Summary.of(newest));
        return newest;
    }

    public void printAddresses() {
        Pipeline services = requireNonNull(pipeline);
        terminal.note("");
        terminal.result("Site:    " + services.addressOf(Service.PUBLISHER));
        terminal.result("Console: " + services.addressOf(Service.MONITOR));
    }
}
