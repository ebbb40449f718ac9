package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.matching.Corrections;
import io.pricemill.matching.Matcher;
import io.pricemill.model.OperatorException;
import io.pricemill.standalone.offerfile.FileTrouble;
import io.pricemill.standalone.offerfile.MatchTables;
import io.pricemill.standalone.offerfile.OfferFile;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code match OFFERS.csv}. */
@Command(name = "match", description = "Group the offers in a CSV file into products, and print shop,id,product.")
public final class MatchCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(
            paramLabel = "OFFERS.csv",
            description = "Columns shop, id, title; optionally brand, mpn, gtin, price, currency, description.")
    private Path file = Path.of("");

    @Option(names = "--doubts", paramLabel = "FILE", description = "Write the doubtful pairs there, as CSV.")
    private @Nullable Path doubts;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    public MatchCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        invocation.stop().needsNoNotice();
        OfferFile offers = OfferFile.read(file, encoding.charset());
        offers.warnings().forEach(warning -> invocation.terminal().note(file + ": " + warning));

        // Opened first, so that a wrong path does not waste a long matching.
        try (Writer doubtsOut = doubts == null ? Writer.nullWriter() : open(doubts)) {
            Matcher matcher = matcher();
            matcher.put(offers.items());
            var tables = new MatchTables(offers.items(), matcher.matchAll(Corrections.NONE));
            if (doubts != null) {
                tables.writeDoubts(matcher::evidence, doubtsOut);
                doubtsOut.flush();
            }
            Writer out = invocation.terminal().bulkResult();
            tables.writeProducts(out);
            out.flush();
            invocation.terminal().note(tables.summary());
        }
        return ExitStatus.DONE;
    }

    /** A configuration is read only when it is named, so that a file's result never depends on the folder. */
    private Matcher matcher() {
        return new Matcher(
                invocation.options().namesConfig()
                        ? invocation.settings().matching().aliases()
                        : List.of());
    }

    private Writer open(Path output) {
        try {
            if (Files.exists(output) && Files.isSameFile(output, file)) {
                throw new UsageException("--doubts would overwrite " + file + ". Name another file.");
            }
            return Files.newBufferedWriter(output);
        } catch (IOException failure) {
            throw new OperatorException("Cannot write " + output + ": " + FileTrouble.describe(failure) + ".");
        }
    }
}
