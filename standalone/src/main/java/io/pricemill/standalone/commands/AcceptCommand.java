package io.pricemill.standalone.commands;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import io.pricemill.standalone.hosting.DataFolder;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.Ports;
import io.pricemill.standalone.hosting.Servers;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.standalone.supervising.Supervisor;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code accept SHOP}. */
@Command(name = "accept", description = "Release a shop's newest run, if it is held.")
public final class AcceptCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(paramLabel = "SHOP", description = "The shop's id in the configuration.")
    private String shop = "";

    public AcceptCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        Path config = invocation.options().config();
        Path data = invocation.options().data();
        Settings settings = invocation.settings(config);
        if (settings.shop(shop).isEmpty()) {
            throw new UsageException("There is no shop \"%s\" in %s. Its shops are: %s."
                    .formatted(
                            shop,
                            config,
                            settings.shops().stream().map(ShopSettings::id).collect(joining(", "))));
        }
        try (DataFolder folder = invocation.dataFolder(data);
                Servers servers = new Servers(folder, invocation.environment())) {
            servers.reachStoredData();
            try (var monitorSchema = Sessions.open(servers.database(), Service.MONITOR)) {
                Desk desk = Desk.on(monitorSchema, Clock.systemUTC());
                Run held = heldRun(desk.runs());
                if (Sessions.anyServiceOn(servers.database())) {
                    return accept(held, new Supervisor(desk, settings, null, invocation.terminal(), invocation.stop()));
                }
                folder.claim();
                servers.start();
                try (Pipeline pipeline = Pipeline.start(installation(servers, settings), Ports.NONE)) {
                    return accept(held, invocation.supervise(pipeline, settings));
                }
            }
        }
    }

    private Run heldRun(Runs runs) {
        Run newest = runs.newestJudged(shop)
                .orElseThrow(
                        () -> new OperatorException(shop + " has no finished run, so there is nothing to accept."));
        if (newest.outcome() != Outcome.HELD) {
            throw new OperatorException("%s has nothing to accept: its newest run is not held (run %d: %s)."
                    .formatted(shop, newest.number(), newest.status()));
        }
        return newest;
    }

    private int accept(Run held, Supervisor supervisor) {
        Run released = supervisor.accept(held);
        invocation
                .terminal()
                .result("%s: run %d accepted, listings: %d".formatted(shop, released.number(), released.count()));
        boolean live = supervisor.publish();
        supervisor.deliverAlerts();
        return live ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private Installation installation(Servers servers, Settings settings) {
        Options options = invocation.options();
        return new Installation(
                settings,
                servers.database(),
                servers.broker(),
                options.data(),
                Clock.systemUTC(),
                Installation.Mode.NEVER,
                invocation.commands(options.config(), options.data()));
    }
}
