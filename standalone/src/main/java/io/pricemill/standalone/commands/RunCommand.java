package io.pricemill.standalone.commands;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.ScheduleSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.OperatorException;
import io.pricemill.monitor.runs.Run;
import io.pricemill.publisher.deploy.Host;
import io.pricemill.standalone.hosting.DataFolder;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.Ports;
import io.pricemill.standalone.hosting.Servers;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.standalone.supervising.Round;
import io.pricemill.standalone.supervising.Supervisor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code run} and {@code run --once}. */
@Command(name = "run", description = "Crawl on the schedule and keep the site up to date, until stopped.")
public final class RunCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Option(
            names = "--once",
            description = "Finish interrupted work, crawl every shop, publish, deliver alerts, and exit.")
    private boolean once;

    public RunCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        Path config = invocation.options().config();
        Path data = invocation.options().data();
        LiveSettings followed = invocation.followedSettings();
        Settings settings = followed.current();
        if (once) {
            // An instance that keeps running tries them itself, and alerts.
            Host.of(settings.site().deploy())
                    .tryCredentials()
                    .ifPresent(obstacle -> invocation.terminal().note(obstacle + " Going on all the same."));
        }
        Ports ports = once ? Ports.NONE : Ports.from(invocation.environment());
        Clock clock = Clock.systemUTC();
        var mode = once ? Installation.Mode.ON_REQUEST : Installation.Mode.SCHEDULED;

        try (DataFolder folder = invocation.dataFolder(data);
                Servers servers = new Servers(folder, invocation.environment())) {
            folder.claimForInstance();
            invocation.terminal().note("Starting, with the data in " + data);
            servers.start();
            if (Sessions.anyServiceOn(servers.database())) {
                throw new OperatorException(
                        "Pricemill is already running on the database " + servers.database() + ". Stop it first.");
            }
            var installation = new Installation(
                    once ? () -> settings : followed,
                    servers.database(),
                    servers.broker(),
                    data,
                    clock,
                    mode,
                    invocation.commands(config, data));
            Round round = Round.beginning(clock);
            try (Pipeline pipeline = Pipeline.start(installation, ports)) {
                servers.share();
                Supervisor supervisor = invocation.supervise(pipeline, settings);
                return once
                        ? runOnce(supervisor, round, settings)
                        : runUntilStopped(supervisor, settings.schedule(), servers.longestOutage(settings));
            }
        }
    }

    private int runOnce(Supervisor supervisor, Round round, Settings settings) {
        boolean finished = supervisor.crawlEveryShop(round);
        supervisor.awaitRates();
        boolean live = supervisor.publish();
        boolean stored = !live || supervisor.storeImages(settings);
        supervisor.deliverAlerts();
        List<Run> runs = supervisor.printSummary();
        int parked = supervisor.parkedRecords();
        if (parked > 0) {
            invocation
                    .terminal()
                    .note("Parked records: %d. To see why: %s"
                            .formatted(parked, invocation.commands().line("parked")));
        }
        if (!finished || !live || !stored || parked > 0) {
            return ExitStatus.FAILED;
        }
        return supervisor.areSound(runs, round) ? ExitStatus.DONE : ExitStatus.SOME_SHOP_NEEDS_ATTENTION;
    }

    private int runUntilStopped(Supervisor supervisor, ScheduleSettings schedule, Duration longestOutage) {
        supervisor.printAddresses();
        invocation
                .terminal()
                .note("Crawls start at %s (%s). Press Ctrl-C to stop."
                        .formatted(
                                schedule.at().stream().map(LocalTime::toString).collect(joining(", ")),
                                schedule.zone()));
        supervisor.followUntilStopped(longestOutage);
        supervisor.printSummary();
        return ExitStatus.DONE;
    }
}
