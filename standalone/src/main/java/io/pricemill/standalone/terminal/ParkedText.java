package io.pricemill.standalone.terminal;

import io.pricemill.monitor.jobs.Parked;
import io.pricemill.monitor.jobs.ParkedRecord;
import java.time.temporal.ChronoUnit;
import java.util.Objects;

/** The table of parked records. */
public final class ParkedText {
    private ParkedText() {}

    public static String of(Parked.Listing parked) {
        if (parked.total() == 0) {
            return "Nothing is parked.";
        }
        var table = new TextTable().row("SERVICE", "STREAM", "RECORD", "SINCE", "TRIES", "REASON");
        for (ParkedRecord record : parked.records()) {
            table.row(
                    record.service().code(),
                    record.stream(),
                    record.what(),
                    record.since().truncatedTo(ChronoUnit.SECONDS).toString(),
                    Objects.toString(record.attempts(), "-"),
                    record.reason());
        }
        int shown = parked.records().size();
        return table.text("")
                + (shown < parked.total()
                        ? "The oldest %d of %d are shown.".formatted(shown, parked.total())
                        : "Parked: " + parked.total());
    }
}
