package io.pricemill.standalone.commands;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.monitor.Desk;
import io.pricemill.monitor.jobs.Parked;
import io.pricemill.standalone.terminal.ParkedText;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code parked} and {@code parked retry}. They need only the database, and no configuration. */
@Command(name = "parked", description = "List the records that a service could not handle, oldest first.")
public final class ParkedCommand implements Callable<Integer> {
    private static final int SCREENFUL = 20;
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(250);

    private final Invocation invocation;
    private final Terminal terminal;

    @Option(names = "--limit", paramLabel = "N", description = "How many records (default: 20).")
    private int limit = SCREENFUL;

    public ParkedCommand(Invocation invocation) {
        this.invocation = invocation;
        this.terminal = invocation.terminal();
    }

    @Override
    public Integer call() throws IOException {
        return onMonitorSchema(schema -> {
            terminal.result(ParkedText.of(new Parked(JdbcClient.create(schema)).list(limit)));
            return ExitStatus.DONE;
        });
    }

    @Command(name = "retry", description = "Have the running services try their parked records now.")
    int retry() throws IOException {
        return onMonitorSchema(schema -> {
            JdbcClient jdbc = JdbcClient.create(schema);
            var parked = new Parked(jdbc);
            Optional<Instant> lastTry = parked.lastTry();
            if (lastTry.isPresent() && !Database.servesAnyService(jdbc)) {
                terminal.note("Pricemill is not running. Each start tries them, as with: "
                        + invocation.commands().line("run --once"));
            } else if (lastTry.isPresent()) {
                Desk.on(schema, Clock.systemUTC()).requests().retryParked();
                awaitTries(parked, lastTry.get());
            }
            Parked.Listing left = parked.list(limit);
            terminal.result(ParkedText.of(left));
            return left.total() == 0 ? ExitStatus.DONE : ExitStatus.FAILED;
        });
    }

    private void awaitTries(Parked parked, Instant lastTry) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (parked.anyUntriedSince(lastTry)) {
            if (System.nanoTime() - deadline > 0) {
                terminal.note(
                        "Some have not been tried yet. The request is stored, and is carried out when the services can.");
                return;
            }
            invocation.stop().pause(POLL);
        }
    }

    private int onMonitorSchema(ToIntFunction<DataSource> work) throws IOException {
        OptionValues.limit(limit);
        return StoredData.use(invocation, data -> {
            // Each service's view is read, so after an upgrade each schema must be up to date.
            Stream.of(Service.values()).forEach(service -> data.open(service).close());
            try (HikariDataSource monitorSchema = data.open(Service.MONITOR)) {
                return work.applyAsInt(monitorSchema);
            }
        });
    }
}
