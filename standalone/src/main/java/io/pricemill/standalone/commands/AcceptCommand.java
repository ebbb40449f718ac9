package io.pricemill.standalone.commands;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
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
        Settings settings = invocation.settings(config);
        if (settings.shop(shop).isEmpty()) {
            throw new UsageException("There is no shop \"%s\" in %s. Its shops are: %s."
                    .formatted(
                            shop,
                            config,
                            settings.shops().stream().map(ShopSettings::id).collect(joining(", "))));
        }
        return StoredData.use(invocation, data -> {
            try (var monitorSchema = data.open(Service.MONITOR)) {
                Run held = heldRun(Desk.on(monitorSchema, Clock.systemUTC()).runs());
                return data.supervise(settings, supervisor -> accept(held, supervisor));
            }
        });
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
}
