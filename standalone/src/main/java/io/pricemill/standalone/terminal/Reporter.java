package io.pricemill.standalone.terminal;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.Heartbeat;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.site.Publications;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Says what has happened since it last looked: runs that started or ended, alerts, publications and troubles. */
public final class Reporter {
    private static final int MOST_LIVE_LINES = 20;
    private static final Duration PLAIN_PROGRESS_EVERY = Duration.ofSeconds(30);

    private final Terminal terminal;
    private final Map<String, String> lastSaid = new HashMap<>();
    private long lastAlert;
    private Publications.State lastSite;
    private List<String> lastTroubles = List.of();
    private long plainProgressNanos = System.nanoTime();

    /** Starts from how things stand, so that nothing old is reported as news. */
    public Reporter(Terminal terminal, List<Run> newest, long lastAlert, Publications.State site) {
        this.terminal = terminal;
        this.lastAlert = lastAlert;
        this.lastSite = site;
        skipRuns(newest);
    }

    public long lastAlert() {
        return lastAlert;
    }

    /** Takes these runs as known, without a word. */
    public void skipRuns(List<Run> newest) {
        newest.stream().filter(run -> !run.isOpen()).forEach(run -> lastSaid.put(run.shop(), headline(run)));
    }

    public void runs(List<Run> newest, Function<Run, Optional<Heartbeat.Progress>> progress) {
        for (Run run : newest) {
            String headline = headline(run);
            boolean news = !headline.equals(lastSaid.put(run.shop(), headline));
            if (news && !(run.isOpen() && terminal.isInteractive())) {
                terminal.note(headline);
            }
        }
        List<String> open = newest.stream()
                .filter(Run::isOpen)
                .map(run -> run.shop() + ": " + activity(run, progress.apply(run)))
                .toList();
        if (terminal.isInteractive()) {
            terminal.showLive(shortened(open));
        } else if (open.isEmpty() || System.nanoTime() - plainProgressNanos >= PLAIN_PROGRESS_EVERY.toNanos()) {
            open.forEach(terminal::note);
            plainProgressNanos = System.nanoTime();
        }
    }

    public void alerts(List<AlertBook.Entry> raised) {
        for (AlertBook.Entry entry : raised) {
            Alert alert = entry.alert();
            String body = alert.command() == null
                    ? alert.text()
                    : alert.text() + "\n" + alert.command().indent(2);
            terminal.note("Alert: " + alert.title() + "\n" + body.indent(2).stripTrailing());
            lastAlert = entry.number();
        }
    }

    public void site(Publications.State site) {
        // A rollback can have a second outcome for the same build.
        if (!Objects.equals(site.build(), lastSite.build())
                || site.answered() != lastSite.answered()
                || !Objects.equals(site.failure(), lastSite.failure())) {
            terminal.note(requireNonNullElse(site.failure(), "Site: build " + site.build() + " is live"));
            lastSite = site;
        }
    }

    public void troubles(List<String> troubles) {
        troubles.stream().filter(trouble -> !lastTroubles.contains(trouble)).forEach(terminal::note);
        lastTroubles = troubles;
    }

    private static String headline(Run run) {
        if (run.isOpen()) {
            return "%s: run %d requested".formatted(run.shop(), run.number());
        }
        String count = run.count() == null ? "" : ", listings: " + run.count();
        return "%s: run %d %s%s".formatted(run.shop(), run.number(), run.status(), count);
    }

    private static String activity(Run run, Optional<Heartbeat.Progress> progress) {
        if (run.startedAt() == null) {
            return "waiting for its turn";
        }
        if (run.crawledAt() != null) {
            return "at the gate";
        }
        return progress.map(crawl -> "crawling, pages: %d, requests: %d".formatted(crawl.pages(), crawl.requests()))
                .orElse("crawling");
    }

    private static List<String> shortened(List<String> lines) {
        if (lines.size() <= MOST_LIVE_LINES) {
            return lines;
        }
        String more = "and " + (lines.size() - MOST_LIVE_LINES) + " more";
        return Stream.concat(lines.stream().limit(MOST_LIVE_LINES), Stream.of(more))
                .toList();
    }
}
