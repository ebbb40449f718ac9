package io.pricemill.kit.broker;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * The times that Kafka lost records, counted in the database for all services. At each new one, every relay sends its
 * events again and every consumer reads from the start.
 */
public final class Losses {
    private static final Logger LOG = LoggerFactory.getLogger(Losses.class);

    private final JdbcClient jdbc;

    public Losses(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public long count() {
        return jdbc.sql("select coalesce(max(number), 0) from pricemill.broker_losses")
                .query(Long.class)
                .single();
    }

    /** Counts a loss that followed the {@code known} ones, once, however many services notice it. */
    public void noticedAfter(long known) {
        int added = jdbc.sql("insert into pricemill.broker_losses (number) values (?) on conflict do nothing")
                .param(known + 1)
                .update();
        if (added > 0) {
            LOG.warn("Kafka has lost records. All events are sent again from the database.");
        }
    }
}
