package io.pricemill.standalone.commands;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.WatchForm;
import io.pricemill.model.Service;
import io.pricemill.monitor.prices.ListedWatch;
import io.pricemill.monitor.prices.WatchDesk;
import io.pricemill.standalone.terminal.Terminal;
import io.pricemill.standalone.terminal.TextTable;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code watch list}, {@code watch add} and {@code watch remove}. */
@Command(name = "watch", description = "List, add and remove price watches.", synopsisSubcommandLabel = "COMMAND")
public final class WatchCommand {
    private static final Set<String> KEYS_USED = Set.of(
            "site.currency",
            "watches[].product",
            "watches[].brand",
            "watches[].search",
            "watches[].name",
            "watches[].target",
            "watches[].currency",
            "watches[].drop",
            "watches[].record-low",
            "watches[].restock");

    private final Invocation invocation;
    private final Terminal terminal;

    public WatchCommand(Invocation invocation) {
        this.invocation = invocation;
        this.terminal = invocation.terminal();
    }

    @Command(name = "list", description = "Show every watch, configured or stored.")
    int list() throws IOException {
        return atDesk(desk -> {
            List<ListedWatch> watches = desk.list();
            var table = new TextTable().row("NAME", "KIND", "WHAT IT DOES");
            watches.forEach(
                    watch -> table.row(watch.name(), watch.configured() ? "configured" : "stored", watch.sentence()));
            return watches.isEmpty() ? "There are no watches." : table.text("").stripTrailing();
        });
    }

    @Command(name = "add", description = "Store a watch: one subject, and at least one event.")
    int add(@Mixin WatchOptions options) throws IOException {
        WatchForm form = options.form();
        // A mistake is refused before any server is started.
        form.read();
        return atDesk(desk -> added(desk.add(form)));
    }

    @Command(name = "remove", description = "Remove a stored watch.")
    int remove(@Parameters(paramLabel = "NAME", description = "As watch list shows it.") String name)
            throws IOException {
        return atDesk(
                desk -> "Removed the watch \"%s\".".formatted(desk.remove(name).name()));
    }

    private int atDesk(Function<WatchDesk, String> work) throws IOException {
        Settings settings = invocation.settingsFor(KEYS_USED);
        return StoredData.use(invocation, data -> {
            try (HikariDataSource monitorSchema = data.open(Service.MONITOR)) {
                terminal.result(work.apply(WatchDesk.on(monitorSchema, settings, Clock.systemUTC())));
                return ExitStatus.DONE;
            }
        });
    }

    private static String added(ListedWatch watch) {
        return "Added the watch \"%s\". %s".formatted(watch.name(), watch.sentence());
    }
}
