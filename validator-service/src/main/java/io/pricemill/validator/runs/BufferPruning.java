package io.pricemill.validator.runs;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.work.Task;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.ValidatorEvent.RunFailed;
import io.pricemill.validator.gate.Hold;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Drops the pages that no verdict will: those of abandoned runs, and the held runs of shops that were removed. */
@Component
class BufferPruning implements Task {
    private static final String REASON = "its pages were pruned after its shop left the configuration";

    private record BufferedRun(String shop, long run) {}

    private final EventLog log;
    private final JdbcClient jdbc;
    private final Released released;
    private final LiveSettings settings;

    BufferPruning(EventLog log, JdbcClient jdbc, Released released, LiveSettings settings) {
        this.log = log;
        this.jdbc = jdbc;
        this.released = released;
        this.settings = settings;
    }

    @Override
    public String name() {
        return "pruning the pages of abandoned runs";
    }

    @Override
    public Duration interval() {
        return Duration.ofHours(1);
    }

    @Override
    public void run() {
        log.transact(() -> {
            untouchedForAWeek().forEach(this::prune);
            Readings.pruneOld(jdbc);
        });
    }

    private List<BufferedRun> untouchedForAWeek() {
        return jdbc.sql("""
                select shop, run
                from (select shop, run, stored_at from run_pages
                      union all
                      select shop, run, stored_at from page_parts) as buffered
                group by shop, run having max(stored_at) < now() - interval '7 days'
                """)
                .query((row, number) -> new BufferedRun(row.getString("shop"), row.getLong("run")))
                .list();
    }

    private void prune(BufferedRun old) {
        Optional<RunReport> held = released.gate()
                .hold(old.shop())
                .filter(hold -> hold.run() == old.run())
                .map(Hold::report);
        if (held.isPresent() && settings.shop(old.shop()).isPresent()) {
            return;
        }
        // The hold ends with its pages: accepted without them, the run would find every offer missing.
        held.ifPresent(report -> log.append(new RunFailed(old.shop(), old.run(), REASON, report)));
        for (String table : List.of("run_pages", "page_parts")) {
            jdbc.sql("delete from " + table + " where shop = ? and run = ?")
                    .params(old.shop(), old.run())
                    .update();
        }
    }
}
