package io.pricemill.standalone.commands;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.matcher.desk.MatchingDesk;
import io.pricemill.matcher.desk.Question;
import io.pricemill.standalone.correcting.ReviewOutput;
import io.pricemill.standalone.export.Format;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code review}. It needs only the database, and no configuration. */
@Command(name = "review", description = "List the doubtful pairs, most valuable first.")
public final class ReviewCommand implements Callable<Integer> {
    private static final int SCREENFUL = 10;

    private final Invocation invocation;

    @Option(names = "--format", paramLabel = "FORMAT", description = "csv or jsonl, in place of text.")
    private @Nullable Format format;

    @Option(names = "--limit", paramLabel = "N", description = "How many pairs (default: 10; with --format, all).")
    private @Nullable Integer limit;

    public ReviewCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        int most = OptionValues.limit(requireNonNullElse(limit, format == null ? SCREENFUL : Integer.MAX_VALUE));
        return StoredData.use(invocation, data -> {
            List<Question> queue = data.atMatchingDesk(MatchingDesk::review);
            List<Question> shown = queue.stream().limit(most).toList();
            Writer out = invocation.terminal().bulkResult();
            if (format == null) {
                ReviewOutput.writeText(shown, queue.size(), invocation.commands(), out);
            } else {
                format.write(ReviewOutput.COLUMNS, shown.iterator(), out);
            }
            out.flush();
            return ExitStatus.DONE;
        });
    }
}
