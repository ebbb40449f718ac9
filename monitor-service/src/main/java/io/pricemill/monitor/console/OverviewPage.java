package io.pricemill.monitor.console;

import static java.util.stream.Collectors.joining;

import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.runs.Run;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.HtmlUtils;

/** The overview as HTML. Every value is escaped. */
final class OverviewPage {
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="color-scheme" content="light dark">
            <link rel="icon" href="data:,">
            <title>Pricemill console</title>
            <style>
              body { font: 15px/1.5 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
              .wide { overflow-x: auto }
              table { border-collapse: collapse; min-width: 100%% }
              th, td { text-align: left; vertical-align: top; padding: .4rem 1rem .4rem 0; border-bottom: 1px solid #8884 }
              td:not(:last-child) { white-space: nowrap }
              .held, .failed, .partial { background: #e8a31722 }
              article { border-left: 3px solid #e8a317; padding-left: 1rem; margin: 1rem 0; overflow-wrap: anywhere }
              article p { white-space: pre-line; margin: .25rem 0 }
            </style>
            <h1>Pricemill console</h1>
            <p>%s</p>
            <h2>Each shop's newest run</h2>
            <div class="wide"><table>
            <tr><th>Shop<th>Run<th>Finished<th>Outcome<th>Listings<th>Baseline<th>Reason
            %s
            </table></div>
            <h2>Latest alerts</h2>
            %s
            </html>
            """;

    private OverviewPage() {}

    static String of(String site, List<Run> runs, List<AlertBook.Entry> alerts) {
        String shown = alerts.stream()
                .sorted(Comparator.comparingLong(AlertBook.Entry::number).reversed())
                .map(OverviewPage::article)
                .collect(joining("\n"));
        String rows = runs.stream().map(OverviewPage::row).collect(joining("\n"));
        return PAGE.formatted(text(site), rows, shown.isEmpty() ? "<p>None.</p>" : shown);
    }

    private static String row(Run run) {
        String cells = Stream.<Object>of(
                        run.shop(),
                        run.number(),
                        run.finishedAt(),
                        run.status(),
                        run.count(),
                        run.baseline(),
                        run.reason())
                .map(value -> "<td>" + text(value))
                .collect(joining());
        return "<tr class=\"" + run.status() + "\">" + cells;
    }

    private static String article(AlertBook.Entry entry) {
        Alert alert = entry.alert();
        String delivery = entry.delivery() == null ? "queued" : entry.delivery().code();
        return "<article><strong>%s</strong> <small>%s, %s</small><p>%s</p><code>%s</code></article>"
                .formatted(
                        text(alert.title()),
                        text(entry.raisedAt()),
                        delivery,
                        text(alert.text()),
                        text(alert.command()));
    }

    private static String text(@Nullable Object value) {
        if (value instanceof Instant time) {
            return time.truncatedTo(ChronoUnit.SECONDS).toString();
        }
        return value == null ? "" : HtmlUtils.htmlEscape(value.toString(), "UTF-8");
    }
}
