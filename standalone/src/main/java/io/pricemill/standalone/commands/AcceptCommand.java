package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Service;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.runs.Run;
import io.pricemill.standalone.supervising.Supervisor;
import java.io.IOException;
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
        Settings settings = invocation.settings();
        invocation.requireShop(settings, shop);
        return StoredData.use(invocation, data -> {
            try (var monitorSchema = data.open(Service.MONITOR)) {
                Run held = Desk.controlsOn(monitorSchema, Clock.systemUTC()).acceptable(shop);
                return data.supervise(settings, supervisor -> accept(held, supervisor));
            }
        });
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
