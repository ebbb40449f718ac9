package io.pricemill.standalone.terminal;

import io.pricemill.matcher.imports.ImportTally;
import io.pricemill.matcher.imports.ImportTally.Kind;
import io.pricemill.model.PlainText;
import io.pricemill.model.Plural;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code import history} says of its work. */
public final class ImportText {
    private record Remark(Kind kind, String words) {}

    private static final List<Remark> REMARKS = List.of(
            new Remark(Kind.POINTS_REMOVED, "Points of earlier imports that give way"),
            new Remark(Kind.ROWS_ALREADY_CRAWLED, "Rows left out, since the offer was being crawled by then"),
            new Remark(
                    Kind.ROWS_CONTRADICTED,
                    "Rows left out, since an earlier import says otherwise for that time (see --replace)"),
            new Remark(Kind.WILD_POINTS, "Wild prices, which are kept but count for no low or deal"),
            new Remark(Kind.OFFERS_NEVER_CRAWLED, "Offers that no crawl has seen, so are not on the site"),
            new Remark(Kind.IDS_MENDED, "Ids that a spreadsheet had made numbers of, and that were put right"),
            new Remark(
                    Kind.OFFERS_OUT_OF_SCALE,
                    "Offers a hundredfold from their crawled price (if the file is in cents, correct it and use --replace)"));

    private ImportText() {}

    public static String of(long rows, ImportTally tally, boolean dryRun) {
        long added = tally.numberOf(Kind.POINTS_ADDED);
        String outcome = added == 0
                ? "Nothing is new"
                : (dryRun ? "Would import " : "Imported ") + Plural.grouped(added, "point");
        String summary = "%s, from %s for %s."
                .formatted(outcome, Plural.grouped(rows, "row"), Plural.grouped(tally.numberOf(Kind.OFFERS), "offer"));
        Stream<String> remarks = REMARKS.stream()
                .flatMap(remark -> tally.of(remark.kind()).stream()
                        .map(count -> String.format(
                                Locale.ROOT, "%s: %,d, such as %s.", remark.words(), count.number(), shown(count))));
        return Stream.concat(Stream.of(summary), remarks).collect(Collectors.joining("\n"));
    }

    private static String shown(ImportTally.Count count) {
        return PlainText.oneLine(count.example().toString(), Integer.MAX_VALUE);
    }
}
