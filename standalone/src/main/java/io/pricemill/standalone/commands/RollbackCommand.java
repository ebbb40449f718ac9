package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Service;
import io.pricemill.publisher.publishing.Rollback;
import io.pricemill.standalone.supervising.Supervisor;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code rollback}. */
@Command(name = "rollback", description = "Restore the site's previous build, until the next publication.")
public final class RollbackCommand implements Callable<Integer> {
    private final Invocation invocation;

    public RollbackCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        Settings settings = invocation.settings();
        Path site = invocation.siteFolder(settings);
        return StoredData.use(invocation, data -> {
            try (var publisherSchema = data.open(Service.PUBLISHER)) {
                String build = Rollback.target(publisherSchema, site);
                return data.supervise(settings, supervisor -> restore(build, supervisor));
            }
        });
    }

    private int restore(String build, Supervisor supervisor) {
        Terminal terminal = invocation.terminal();
        Optional<String> obstacle = supervisor.rollBackTo(build);
        supervisor.deliverAlerts();
        if (obstacle.isPresent()) {
            terminal.note("Build %s is not restored. %s".formatted(build, obstacle.get()));
            return ExitStatus.FAILED;
        }
        terminal.result("Restored build " + build);
        terminal.note("Stored prices are unchanged, and the next publication puts them on the site again.");
        return ExitStatus.DONE;
    }
}
