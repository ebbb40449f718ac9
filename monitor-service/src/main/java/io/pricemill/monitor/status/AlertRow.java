package io.pricemill.monitor.status;

import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertBook;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An alert that was raised.
 *
 * @param delivery {@code queued} until a channel has settled it
 */
public record AlertRow(
        long alert,
        Instant at,
        String title,
        String text,
        @Nullable String command,
        String delivery) {

    static AlertRow of(AlertBook.Entry entry) {
        Alert alert = entry.alert();
        String delivery = entry.delivery() == null ? "queued" : entry.delivery().code();
        return new AlertRow(entry.number(), entry.raisedAt(), alert.title(), alert.text(), alert.command(), delivery);
    }
}
