package io.pricemill.standalone.commands;

import io.pricemill.kit.codec.Json;
import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Service;
import io.pricemill.monitor.status.Status;
import io.pricemill.monitor.status.StatusReader;
import io.pricemill.standalone.terminal.StatusText;
import java.io.IOException;
import java.time.Clock;
import java.util.Set;
import java.util.concurrent.Callable;
import org.springframework.jdbc.core.simple.JdbcClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code status}. It needs only the database. */
@Command(name = "status", description = "Print how the shops, the site, jobs and incidents stand.")
public final class StatusCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Option(names = "--json", description = "Print what the console's route /api/status gives.")
    private boolean json;

    public StatusCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        Settings settings = invocation.settingsFor(Set.of("shops[].id"));
        return StoredData.use(invocation, data -> {
            try (var monitorSchema = data.open(Service.MONITOR)) {
                Status status =
                        new StatusReader(JdbcClient.create(monitorSchema), () -> settings, Clock.systemUTC()).status();
                invocation.terminal().result(json ? Json.MAPPER.writeValueAsString(status) : StatusText.of(status));
            }
            return ExitStatus.DONE;
        });
    }
}
