package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.settings.CurrencySettings;
import io.pricemill.kit.settings.ShopIds;
import io.pricemill.standalone.export.Export;
import io.pricemill.standalone.export.Format;
import io.pricemill.standalone.export.Table;
import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code export TABLE}. It needs only the database; for products, a configuration is read if there is one. */
@Command(name = "export", description = "Print a table.")
public final class ExportCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(paramLabel = "TABLE", description = "offers, history, products or runs.")
    private Table table = Table.OFFERS;

    @Option(names = "--format", paramLabel = "FORMAT", description = "csv (the default) or jsonl.")
    private Format format = Format.CSV;

    public ExportCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        CurrencySettings currencies = currencies();
        Set<String> configured = configuredShops();
        return StoredData.use(invocation, data -> {
            try (var database = data.open(table.owner())) {
                Writer out = invocation.terminal().bulkResult();
                new Export(format, out, invocation.stop()::check)
                        .write(table, database, Instant.now(), currencies, configured);
                out.flush();
            }
            return ExitStatus.DONE;
        });
    }

    private CurrencySettings currencies() {
        return readsConfig()
                ? CurrencySettings.read(
                        invocation.options().config(), invocation.environment().variables())
                : CurrencySettings.DEFAULTS;
    }

    private Set<String> configuredShops() {
        return readsConfig()
                ? ShopIds.read(
                        invocation.options().config(), invocation.environment().variables())
                : Set.of();
    }

    private boolean readsConfig() {
        return table == Table.PRODUCTS && invocation.options().hasConfig();
    }
}
