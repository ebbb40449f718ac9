package io.pricemill.monitor.runs;

import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.MonitorEvent;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of the shops that the operator has paused. Only the operator has such a shop crawled. */
@Component
public class Pauses {
    private final JdbcClient jdbc;

    public Pauses(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Empty if the shop is not paused. */
    public Optional<Instant> since(String shop) {
        return jdbc.sql("select paused_at from pauses where shop = ?")
                .param(shop)
                .query((row, number) -> Times.read(row, "paused_at"))
                .optional();
    }

    public boolean isPaused(String shop) {
        return since(shop).isPresent();
    }

    public Set<String> all() {
        return jdbc.sql("select shop from pauses").query(String.class).set();
    }

    public void apply(MonitorEvent.OfPauses event) {
        if (event instanceof MonitorEvent.ShopPaused paused) {
            jdbc.sql("insert into pauses (shop, paused_at) values (?, ?)")
                    .params(paused.shop(), Times.utc(paused.at()))
                    .update();
        } else if (event instanceof MonitorEvent.ShopResumed resumed) {
            jdbc.sql("delete from pauses where shop = ?").param(resumed.shop()).update();
        }
    }
}
