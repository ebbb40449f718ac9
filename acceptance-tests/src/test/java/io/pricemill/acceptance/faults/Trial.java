package io.pricemill.acceptance.faults;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.faults.checking.Evidence;
import io.pricemill.acceptance.faults.checking.Evidence.Logged;
import io.pricemill.acceptance.faults.checking.Evidence.Message;
import io.pricemill.acceptance.faults.checking.Evidence.OfferRow;
import io.pricemill.acceptance.faults.checking.Evidence.Relayed;
import io.pricemill.acceptance.faults.checking.Findings;
import io.pricemill.acceptance.faults.checking.Visit;
import io.pricemill.acceptance.faults.injecting.Fault;
import io.pricemill.acceptance.faults.injecting.Injector;
import io.pricemill.acceptance.faults.injecting.Plan;
import io.pricemill.acceptance.faults.injecting.Step;
import io.pricemill.acceptance.faults.injecting.Waits;
import io.pricemill.model.Service;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Plays plans of faults on a {@link Rig}, and judges what is left. */
final class Trial implements AutoCloseable {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);
    private static final int LOOKS_BETWEEN_NOTES = 60;

    /** What a test does with a trial. */
    interface Script {
        void run(Trial trial) throws Exception;
    }

    private final Rig rig;
    private final Tables tables;
    private final Injector injector;
    private final Traffic traffic;
    private final Witness witness;
    private final Tally tally = new Tally();
    private final List<Plan> played = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private Trial(Rig rig) {
        this.rig = rig;
        tables = new Tables(rig.stack.postgres().address());
        injector = new Injector(rig.stack, tables.jdbc(), rig.market, rig.outside, rig.disks);
        traffic = new Traffic(rig.stack.only(Service.MONITOR).url(), rig.market.ids(), tables);
        witness = new Witness(tables, rig.outside.site());
    }

    /** The script begins with every shop released. If it fails, the folder gets the database and Discord's messages. */
    static void conduct(Path folder, long seed, Optional<Path> classesAhead, Script script) throws Exception {
        try (var rig = new Rig(folder, seed, classesAhead)) {
            note("Starting in " + folder + ". Full disks are " + rig.disks + ".");
            rig.up();
            try (var trial = new Trial(rig)) {
                try {
                    trial.traffic.releaseEveryShop();
                    script.run(trial);
                } catch (Exception | AssertionError e) {
                    throw trial.failure(folder, e);
                }
            }
        }
    }

    /** Plays the plans, and requires every invariant. */
    void survive(List<Plan> plans) throws Exception {
        play(plans);
        Findings findings = judge();
        assertThat(findings.broken()).as("%s", findings).isEmpty();
        injector.requireAllAlive();
        rig.operator.types("rebuild", "--verify").exitsWith(0);
        note("Every invariant holds after " + tally.total() + " faults.");
    }

    /** Each plan starts once runs get through again, while the longest faults of those before it go on. */
    void play(List<Plan> plans) throws Exception {
        var over = new AtomicBoolean();
        Future<?> crawling = repeat(over, traffic::wave);
        Future<?> witnessing = repeat(over, this::witnessForAMoment);
        List<Future<?>> faults = new ArrayList<>();
        try {
            for (Plan plan : plans) {
                Instant start = Instant.now();
                Waits.require(
                        "runs get through again",
                        () -> !tables.shopsReleasedSince(start).isEmpty());
                played.add(plan);
                note(plan.toString().strip());
                plan.faults().forEach(fault -> faults.add(threads.submit(() -> inject(fault))));
                Thread.sleep(plan.length().toMillis());
            }
            for (Future<?> fault : faults) {
                fault.get();
            }
        } finally {
            over.set(true);
        }
        crawling.get();
        witnessing.get();
    }

    private boolean inject(Fault fault) throws Exception {
        Thread.sleep(fault.after().toMillis());
        traffic.awaitRunsInFlight();
        boolean struck = injector.inject(fault);
        if (struck) {
            tally.add(fault.kind());
        }
        note(fault.kind() + (struck ? " is over." : " met nothing, and does not count."));
        return struck;
    }

    private void witnessForAMoment() throws InterruptedException {
        Waits.holds(() -> {
            witness.look();
            return true;
        });
        Thread.sleep(BETWEEN_LOOKS.toMillis());
    }

    private Future<?> repeat(AtomicBoolean until, Step step) {
        return threads.submit(() -> {
            while (!until.get()) {
                step.take();
            }
            return true;
        });
    }

    /** Looks twice: once the services have come to rest, and again after one more run of every shop. */
    Findings judge() throws InterruptedException {
        Findings atRest = settle();
        if (!atRest.broken().isEmpty()) {
            return atRest;
        }
        note("At rest.");
        traffic.releaseEveryShop();
        return settle();
    }

    /** Waits, with no help to the services, until nothing is broken or waiting cannot mend it. */
    private Findings settle() throws InterruptedException {
        long start = System.nanoTime();
        for (int look = 1; ; look++) {
            Findings findings = Findings.of(Waits.forValue(this::evidence));
            if (findings.broken().isEmpty()
                    || !findings.brokenForGood().isEmpty()
                    || System.nanoTime() - start > Waits.PATIENCE.toNanos()) {
                return findings;
            }
            if (look % LOOKS_BETWEEN_NOTES == 0) {
                note("Still waiting:\n" + findings);
            }
            Thread.sleep(BETWEEN_LOOKS.toMillis());
        }
    }

    /** In this order, the snapshot has all that was witnessed, and the shops' accounts have all of its runs. */
    private Evidence evidence() throws Exception {
        witness.look();
        List<Logged> witnessed = witness.events();
        List<List<OfferRow>> editions = witness.editions();
        List<Relayed> relayed = injector.eventsInKafka();
        Evidence.Stored stored = tables.snapshot();
        return new Evidence(
                stored,
                new Evidence.Observed(
                        rig.market.visits(),
                        witnessed,
                        injector.supersededRuns(),
                        injector.poisons(),
                        rig.outside.messages(),
                        editions,
                        relayed));
    }

    Tally tally() {
        return tally;
    }

    void report() {
        note(tally.report(tables.snapshot()));
    }

    private AssertionError failure(Path folder, Throwable cause) {
        String plans = played.stream().map(Plan::toString).collect(joining());
        var failure = new AssertionError(
                "%s\nThe plans were:\n%sThe logs are kept in %s".formatted(cause.getMessage(), plans, folder), cause);
        try {
            Files.write(
                    folder.resolve("discord.txt"),
                    rig.outside.messages().stream().map(Message::toString).toList());
            Files.write(
                    folder.resolve("visits.txt"),
                    rig.market.visits().stream().map(Visit::toString).toList());
            rig.stack.postgres().dump(folder.resolve("database.sql"));
        } catch (Exception | AssertionError e) {
            failure.addSuppressed(e);
        }
        return failure;
    }

    private static void note(String text) {
        System.err.println(LocalTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MILLIS) + " " + text);
    }

    @Override
    public void close() throws InterruptedException {
        threads.shutdownNow();
        threads.awaitTermination(1, TimeUnit.MINUTES);
        tables.close();
    }
}
