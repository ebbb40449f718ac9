package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.settings.Settings;
import io.pricemill.matcher.desk.Rematch;
import io.pricemill.standalone.correcting.RematchOutput;
import io.pricemill.standalone.export.Format;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.io.Writer;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code rematch [--apply]}. */
@Command(name = "rematch", description = "Show what matching every offer afresh would change.")
public final class RematchCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Option(names = "--apply", description = "Make the changes.")
    private boolean apply;

    @Option(names = "--format", paramLabel = "FORMAT", description = "csv or jsonl, in place of text.")
    private @Nullable Format format;

    @Mixin
    final PublishOption site = new PublishOption();

    public RematchCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        Settings settings = invocation.settings();
        Terminal terminal = invocation.terminal();
        return StoredData.use(invocation, data -> {
            if (apply) {
                Rematch.Report report =
                        data.atMatchingDesk(desk -> desk.applyRematch(settings.matching(), invocation.stop()::check));
                print(report);
                terminal.note(RematchOutput.applied(report));
                return site.publish(data, settings, terminal);
            }
            Rematch.Report report = data.atMatchingDesk(desk -> desk.previewRematch(settings.matching()));
            print(report);
            terminal.note(RematchOutput.previewed(report, invocation.commands()));
            return ExitStatus.DONE;
        });
    }

    private void print(Rematch.Report report) throws IOException {
        Writer out = invocation.terminal().bulkResult();
        if (format == null) {
            RematchOutput.writeText(report.rows(), out);
        } else {
            format.write(RematchOutput.COLUMNS, report.rows().iterator(), out);
        }
        out.flush();
    }
}
