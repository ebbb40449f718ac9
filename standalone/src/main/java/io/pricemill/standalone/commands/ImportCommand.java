package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.matcher.imports.HistoryImport;
import io.pricemill.matcher.imports.Series;
import io.pricemill.model.OperatorException;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.standalone.offerfile.DateOrder;
import io.pricemill.standalone.offerfile.DecimalMark;
import io.pricemill.standalone.offerfile.HistoryDialect;
import io.pricemill.standalone.offerfile.HistoryFile;
import io.pricemill.standalone.terminal.ImportText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code import history FILE.csv}. */
@Command(name = "import", description = "Bring in the price history that you had before.")
public final class ImportCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(index = "0", paramLabel = "TABLE", description = "history")
    private String table = "";

    @Parameters(
            index = "1",
            paramLabel = "FILE.csv",
            description = "Columns shop, id, at, price; optionally list_price, currency, availability.")
    private Path file = Path.of("");

    @Option(names = "--shop", paramLabel = "SHOP", description = "The shop of rows that name none.")
    private @Nullable String shop;

    @Option(names = "--currency", paramLabel = "C", description = "The currency of rows that name none.")
    private @Nullable String currency;

    @Option(
            names = "--zone",
            paramLabel = "Z",
            description = "The zone of dates that name none. Default: the schedule's.")
    private @Nullable ZoneId zone;

    @Option(names = "--date-order", paramLabel = "O", description = "How to read 01/02/24: ${COMPLETION-CANDIDATES}.")
    private @Nullable DateOrder dateOrder;

    @Option(names = "--decimal-mark", paramLabel = "M", description = "How to read 1.234: ${COMPLETION-CANDIDATES}.")
    private @Nullable DecimalMark decimalMark;

    @Option(names = "--replace", description = "Drop what was imported before for the offers in this file.")
    private boolean replace;

    @Option(names = "--dry-run", description = "Say what would be imported, and store nothing.")
    private boolean dryRun;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Mixin
    final PublishOption site = new PublishOption();

    public ImportCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        if (!table.equalsIgnoreCase("history")) {
            throw new UsageException("Only history can be imported: import history FILE.csv.");
        }
        Settings settings = invocation.settings();
        HistoryFile history = HistoryFile.read(file, dialect(settings), Instant.now());
        history.warnings().forEach(warning -> invocation.terminal().note(file + ": " + warning));
        return StoredData.useOrCreate(invocation, data -> {
            HistoryImport.Result result = data.atMatchingDesk(desk -> store(history, settings, desk.historyImport()));
            invocation.terminal().result(ImportText.of(history.rows(), result.tally(), dryRun));
            return result.changesSite() ? site.publish(data, settings, invocation.terminal()) : ExitStatus.DONE;
        });
    }

    private HistoryDialect dialect(Settings settings) {
        String code = OptionValues.currency(currency);
        ZoneId usualZone = zone == null ? settings.schedule().zone() : zone;
        return new HistoryDialect(encoding.charset(), usualZone, dateOrder, decimalMark, shop, code);
    }

    private HistoryImport.Result store(HistoryFile history, Settings settings, HistoryImport importer) {
        // A shop that has left the configuration still has its history.
        Set<String> shops = new TreeSet<>(importer.crawledShops());
        shops.addAll(settings.shopIds());
        List<Series> series = history.series().stream()
                .map(each -> new Series(shopOf(each, shops), each.name(), each.line(), each.rows()))
                .toList();
        Map<String, String> currencies = new HashMap<>();
        for (ShopSettings each : settings.shops()) {
            if (each.currency() != null) {
                currencies.put(each.id(), each.currency());
            }
        }
        var request = new HistoryImport.Request(history.naming(), series, currencies, replace, dryRun);
        return importer.carryOut(request, invocation.stop()::check);
    }

    private String shopOf(Series series, Set<String> shops) {
        if (shops.contains(series.shop())) {
            return series.shop();
        }
        List<String> alike =
                shops.stream().filter(series.shop()::equalsIgnoreCase).toList();
        if (alike.size() != 1) {
            throw new OperatorException(
                    "Nothing was imported. On line %d, the shop %s is not in %s. Add it there, or write one of: %s."
                            .formatted(
                                    series.line(),
                                    ShopText.quote(series.shop()),
                                    invocation.options().config(),
                                    String.join(", ", shops)));
        }
        return alike.get(0);
    }
}
