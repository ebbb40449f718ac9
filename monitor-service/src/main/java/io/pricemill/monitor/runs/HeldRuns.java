package io.pricemill.monitor.runs;

import io.pricemill.kit.codec.Json;
import io.pricemill.model.events.MonitorEvent.HoldExplained;
import io.pricemill.model.events.MonitorEvent.Outcome;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of why runs were held. */
@Component
public class HeldRuns {
    private final JdbcClient jdbc;
    private final Runs runs;

    public HeldRuns(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.runs = new Runs(jdbc);
    }

    /** Empty unless the run is held, or was held with evidence and then accepted. */
    public Optional<HeldRun> numbered(long run) {
        return runs.numbered(run).flatMap(this::explain);
    }

    /** As {@link Runs#waitingOf}, with the evidence. */
    public List<HeldRun> waiting(List<String> shops) {
        return runs.waitingOf(shops).stream()
                .flatMap(run -> explain(run).stream())
                .toList();
    }

    public void apply(HoldExplained hold) {
        jdbc.sql("""
                insert into holds (run, evidence) values (?, ?::json)
                on conflict (run) do update set evidence = excluded.evidence
                """).params(hold.run(), Json.MAPPER.writeValueAsString(hold)).update();
    }

    private Optional<HeldRun> explain(Run run) {
        Optional<HeldRun> explained = jdbc.sql("select evidence from holds where run = ?")
                .param(run.number())
                .query((row, number) -> Json.MAPPER.readValue(row.getString("evidence"), HoldExplained.class))
                .optional()
                .map(hold -> new HeldRun(
                        run,
                        hold.reasons(),
                        hold.report().cutOff(),
                        hold.report().notes(),
                        hold.differences()));
        if (explained.isEmpty() && run.outcome() == Outcome.HELD) {
            return Optional.of(new HeldRun(run, List.of(), null, List.of(), null));
        }
        return explained;
    }
}
