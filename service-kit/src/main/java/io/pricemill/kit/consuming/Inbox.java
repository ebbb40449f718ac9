package io.pricemill.kit.consuming;

import io.pricemill.kit.codec.Envelope;
import io.pricemill.model.OperatorException;
import io.pricemill.model.Service;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Remembers how far each stream of the other services has been consumed. */
public final class Inbox {
    private final JdbcClient jdbc;

    public Inbox(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Starts a subscription, which becomes a consumer once it is a bean. */
    public Subscription from(Service source) {
        return new Subscription(source, this);
    }

    /** Records the event as consumed; false if it already was. One that comes too early is refused. */
    boolean admit(Envelope event) {
        long next = jdbc.sql("select sequence + 1 from inbox where source = ? and stream = ?")
                .params(event.source().code(), event.stream())
                .query(Long.class)
                .optional()
                .orElse(1L);
        if (event.sequence() < next) {
            return false;
        }
        if (event.sequence() > next) {
            throw new OperatorException("event %d of %s from the %s is waiting for event %d"
                    .formatted(event.sequence(), event.stream(), event.source().code(), next));
        }
        jdbc.sql("""
                insert into inbox (source, stream, sequence) values (?, ?, ?)
                on conflict (source, stream) do update set sequence = excluded.sequence
                """)
                .params(event.source().code(), event.stream(), event.sequence())
                .update();
        return true;
    }
}
