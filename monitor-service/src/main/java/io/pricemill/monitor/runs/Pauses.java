package io.pricemill.monitor.runs;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.sql.Times;
import io.pricemill.model.events.MonitorEvent;
import java.time.Instant;
import java.util.Map;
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

    public Map<String, Instant> sinceByShop() {
        return jdbc
                .sql("select * from pauses")
                .query((row, number) -> Map.entry(row.getString("shop"), Times.read(row, "paused_at")))
                .list()
                .stream()
                .collect(toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    public boolean isPaused(String shop) {
        return jdbc.sql("select exists (select from pauses where shop = ?)")
                .param(shop)
                .query(Boolean.class)
                .single();
    }

    public Set<String> all() {
        return jdbc.sql("select shop from pauses").query(String.class).set();
    }

    public void apply(MonitorEvent.OfPauses event) {
        if (event instanceof MonitorEvent.ShopPaused paused) {
            jdbc.sql("insert into pauses (shop, paused_at) values (?, ?) on conflict do nothing")
                    .params(paused.shop(), Times.utc(paused.at()))
                    .update();
        } else if (event instanceof MonitorEvent.ShopResumed resumed) {
            jdbc.sql("delete from pauses where shop = ?").param(resumed.shop()).update();
        }
    }
}
