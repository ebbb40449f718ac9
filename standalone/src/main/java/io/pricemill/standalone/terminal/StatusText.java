package io.pricemill.standalone.terminal;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.monitor.jobs.Job;
import io.pricemill.monitor.schedule.NextCrawl;
import io.pricemill.monitor.status.RelativeTime;
import io.pricemill.monitor.status.RunRow;
import io.pricemill.monitor.status.ShopStatus;
import io.pricemill.monitor.status.Status;
import io.pricemill.monitor.watch.InstanceStatus;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The console's overview, for a terminal. A part with nothing in it is left out. */
public final class StatusText {
    private final Status status;

    private StatusText(Status status) {
        this.status = status;
    }

    public static String of(Status status) {
        var text = new StatusText(status);
        return Stream.of(text.headline(), text.shops(), text.held(), text.incidents(), text.jobs(), text.instances())
                .filter(part -> !part.isEmpty())
                .map(String::stripTrailing)
                .collect(joining("\n\n"));
    }

    private String headline() {
        String site = switch (status.site().state()) {
            case UNPUBLISHED -> "The site is not published yet.";
            case LIVE -> "The site is live, as build " + status.site().build() + ".";
            case FAILED -> "The last publication failed: " + status.site().failure();
        };
        String parked = status.parked() == 0 ? "" : "\nParked records: " + status.parked() + ".";
        return (status.running() ? "Pricemill is running. " : "Pricemill is not running. ")
                + TextTable.plain(site)
                + parked;
    }

    private String shops() {
        var table = new TextTable().row("SHOP", "DATA", "LAST SUCCESS", "LISTINGS", "NEWEST RUN", "NEXT CRAWL");
        for (ShopStatus shop : status.shops()) {
            RunRow newest = shop.newestRun();
            table.row(
                    shop.id(),
                    shop.freshness().code(),
                    when(shop.lastSuccess()),
                    Objects.toString(shop.listings(), "-"),
                    newest == null ? "-" : newest.run() + " " + (newest.dismissed() ? "dismissed" : newest.outcome()),
                    next(shop.next()));
        }
        return table.text("");
    }

    private String next(@Nullable NextCrawl next) {
        if (next == null) {
            return "-";
        }
        return when(next.at())
                + (next.cause() == Cause.SCHEDULE ? "" : " (" + next.cause().code() + ")");
    }

    private String held() {
        var table = new TextTable();
        status.held().forEach(run -> table.row(run.shop(), "run " + run.run(), requireNonNullElse(run.reason(), "")));
        return part("Held, to accept or dismiss", table);
    }

    private String incidents() {
        var table = new TextTable();
        status.incidents().forEach(incident -> table.row(incident.title(), when(incident.openedAt())));
        return part("Open incidents", table);
    }

    private String jobs() {
        var table = new TextTable();
        status.jobs().forEach(job -> table.row(job.type().code(), job.what(), progress(job.progress())));
        return part("Jobs", table);
    }

    private static String progress(Job.@Nullable Progress progress) {
        if (progress == null) {
            return "";
        }
        return progress.words() + (progress.total() == null ? "" : ", " + progress.done() + " of " + progress.total());
    }

    private String instances() {
        var table = new TextTable();
        for (InstanceStatus instance : status.instances()) {
            table.row(
                    instance.service().code(),
                    instance.instance(),
                    instance.state().code(),
                    when(instance.heardAt()),
                    instance.troubles().stream()
                            .map(trouble -> "trouble " + trouble.task() + ": " + trouble.problem())
                            .collect(joining("; ")));
        }
        return part("Heartbeats", table);
    }

    private String when(@Nullable Instant moment) {
        return moment == null ? "-" : RelativeTime.of(moment, status.at());
    }

    private static String part(String heading, TextTable table) {
        String rows = table.text("  ");
        return rows.isEmpty() ? "" : heading + ":\n" + rows;
    }
}
