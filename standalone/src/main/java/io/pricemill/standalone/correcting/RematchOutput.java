package io.pricemill.standalone.correcting;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.matcher.desk.Rematch;
import io.pricemill.model.Plural;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Evidence;
import io.pricemill.standalone.export.Column;
import io.pricemill.standalone.terminal.TextTable;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;

/** What a rematch changes, as text or as a table. */
public final class RematchOutput {
    public static final List<Column<Rematch.Row>> COLUMNS = List.of(
            new Column<>("shop", row -> row.before().shop()),
            new Column<>("id", row -> row.before().offer().id()),
            new Column<>("title", row -> row.before().offer().title()),
            new Column<>("old_product", row -> row.before().product()),
            new Column<>("new_product", row -> Long.toString(row.product())),
            new Column<>("old_size", row -> OfferText.label(row.before().size())),
            new Column<>("new_size", row -> OfferText.label(row.size())),
            new Column<>(
                    "partner",
                    row -> row.evidence() == null
                            ? null
                            : row.evidence().partner().toString()),
            new Column<>(
                    "reason",
                    row -> row.evidence() == null ? null : row.evidence().text()));

    private RematchOutput() {}

    public static void writeText(List<Rematch.Row> rows, Writer out) throws IOException {
        if (rows.isEmpty()) {
            return;
        }
        TextTable table = new TextTable().row("OFFER", "TITLE", "PRODUCT", "WHY");
        for (Rematch.Row row : rows) {
            ShopOffer offer = row.before();
            String product = moves(row) ? offer.product() + " -> " + row.product() : offer.product();
            table.row(offer.name().toString(), offer.offer().title(), product, why(row));
        }
        out.write(table.text(""));
    }

    public static String previewed(Rematch.Report report, Installation.Commands commands) {
        if (report.rows().isEmpty()) {
            return "No offer would change its product or size (%d matched).".formatted(report.offers());
        }
        return "%d of %s would change. Nothing is changed until you run: %s"
                .formatted(report.rows().size(), Plural.of(report.offers(), "offer"), commands.line("rematch --apply"));
    }

    public static String applied(Rematch.Report report) {
        return "%d of %s changed.".formatted(report.rows().size(), Plural.of(report.offers(), "offer"));
    }

    private static boolean moves(Rematch.Row row) {
        return !row.before().product().equals(Long.toString(row.product()));
    }

    private static String why(Rematch.Row row) {
        var reasons = new StringJoiner("; ");
        Evidence evidence = row.evidence();
        if (evidence != null) {
            reasons.add("with " + evidence.partner() + ": " + evidence.text());
        } else if (moves(row)) {
            reasons.add("no longer matches its product");
        }
        if (!Objects.equals(row.before().size(), row.size())) {
            String before = OfferText.orNone(OfferText.label(row.before().size()));
            reasons.add("size " + before + " is now read as " + OfferText.orNone(OfferText.label(row.size())));
        }
        return reasons.toString();
    }
}
