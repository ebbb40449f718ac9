package io.pricemill.benchmark.scenarios;

import io.pricemill.benchmark.measuring.Target;
import java.io.IOException;
import java.util.List;

/** In the order in which they run, since each leaves the shared data folder to the next. */
public enum Scenario {
    FIRST,
    ROUTINE,
    POLITE,
    LIVE,
    YEAR,
    COLLECTORS,
    TENFOLD;

    public List<Target> measure(Bench bench) throws IOException, InterruptedException {
        return switch (this) {
            case FIRST -> BesideScrapy.firstRun(bench);
            case ROUTINE -> BesideScrapy.routineRun(bench);
            case POLITE -> PoliteRun.measure(bench);
            case LIVE -> RunningInstance.measure(bench);
            case YEAR -> YearOfHistory.measure(bench);
            case COLLECTORS -> MoreCollectors.measure(bench);
            case TENFOLD -> Tenfold.measure(bench);
        };
    }
}
