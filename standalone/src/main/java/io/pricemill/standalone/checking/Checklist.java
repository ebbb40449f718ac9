package io.pricemill.standalone.checking;

import io.pricemill.model.Plural;
import io.pricemill.standalone.checking.Row.Mark;
import java.util.ArrayList;
import java.util.List;

/** A check's findings, as text for the operator. */
public final class Checklist {
    private Checklist() {}

    public static String of(Findings findings) {
        List<String> lines = new ArrayList<>();
        lines.add(findings.subject().shop().url() + " (" + Plural.grouped(findings.requests(), "request") + " made)");
        section(MannersRows.of(findings), lines);
        List<Row> rows = new ArrayList<>();
        Catalogue catalogue = findings.catalogue();
        if (catalogue != null) {
            rows.addAll(CatalogueRows.of(catalogue, findings));
        }
        rows.add(result(findings));
        section(rows, lines);
        return String.join("\n", lines);
    }

    private static Row result(Findings findings) {
        Obstacle obstacle = findings.obstacle();
        if (obstacle == null) {
            return new Row(Mark.FINE, "Result", "The shop can be read.");
        }
        return new Row(
                Mark.STOP,
                "Result",
                "The shop cannot be read.",
                obstacle.kind().summary + ".",
                "Seen: " + obstacle.detail() + ".",
                obstacle.kind().cure);
    }

    private static void section(List<Row> rows, List<String> lines) {
        lines.add("");
        rows.forEach(row -> lines.addAll(row.lines()));
    }
}
