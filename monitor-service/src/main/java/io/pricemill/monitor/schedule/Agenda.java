package io.pricemill.monitor.schedule;

import static java.util.stream.Collectors.groupingBy;

import io.pricemill.kit.settings.Settings;
import io.pricemill.monitor.runs.Pauses;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads how each shop stands with the schedule. */
@Component
public class Agenda {
    private final Runs runs;
    private final Pauses pauses;

    public Agenda(JdbcClient jdbc) {
        this.runs = new Runs(jdbc);
        this.pauses = new Pauses(jdbc);
    }

    /** Of every configured shop that is not paused. */
    List<Standing> standings(Settings settings) {
        Set<String> paused = pauses.all();
        Map<String, List<Run>> recent =
                runs.fromLastReleaseOf(settings.shopIds()).stream().collect(groupingBy(Run::shop));
        return settings.shops().stream()
                .filter(shop -> !paused.contains(shop.id()))
                .map(shop -> new Standing(shop, settings, recent.getOrDefault(shop.id(), List.of())))
                .toList();
    }
}
