package io.pricemill.standalone.rebuilding;

import io.pricemill.kit.rebuild.ViewReport;
import io.pricemill.model.Service;
import io.pricemill.standalone.rebuilding.AllViews.Findings;
import io.pricemill.standalone.terminal.TextTable;
import java.util.List;

/** What {@code rebuild} prints. */
public final class RebuildText {
    private RebuildText() {}

    /** A line for each view, then examples of what is wrong, then the result. */
    public static String of(List<Findings> all, boolean mended) {
        var table = new TextTable().row("VIEW", "ROWS", "MISSING", "EXTRA", "DIFFERING");
        var details = new StringBuilder();
        for (Findings findings : all) {
            for (ViewReport view : findings.views()) {
                String name = findings.service().code() + "." + view.view();
                table.row(name, "" + view.rows(), "" + view.missing(), "" + view.extra(), "" + view.differing());
                details.append(details(name, view));
            }
        }
        String paragraph = details.isEmpty() ? "" : details + "\n";
        return table.text("") + "\n" + paragraph + result(all, mended);
    }

    /** Whether mending these views has the site published again. */
    public static boolean concernSite(Findings findings) {
        return !findings.areSound()
                && List.of(Service.MATCHER, Service.PUBLISHER).contains(findings.service());
    }

    private static String details(String name, ViewReport view) {
        var lines = new StringBuilder();
        if (view.damage() != null) {
            lines.append(name).append(": ").append(view.damage()).append('\n');
        }
        for (ViewReport.Example row : view.examples()) {
            String columns = row.columns().isEmpty() ? "" : " in " + String.join(", ", row.columns());
            lines.append(
                    "%s: %s row (%s)%s\n".formatted(name, row.fault().code(), TextTable.plain(row.key()), columns));
        }
        return lines.toString();
    }

    private static String result(List<Findings> all, boolean mended) {
        List<ViewReport> views =
                all.stream().flatMap(each -> each.views().stream()).toList();
        long wrong = views.stream().filter(view -> !view.isSound()).count();
        if (wrong == 0) {
            long rows = views.stream().mapToLong(ViewReport::rows).sum();
            return "All %d views match their events, in all %d rows.".formatted(views.size(), rows);
        }
        return mended
                ? "Mended %d of %d views. All now match their events.".formatted(wrong, views.size())
                : "Views that differ from their events: %d of %d.".formatted(wrong, views.size());
    }
}
