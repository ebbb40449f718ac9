package io.pricemill.benchmark.measuring;

import java.util.List;

/** One {@code run --once}, whose output was right. */
public record Run(Cost cost, Stages stages, long siteFiles) {

    public static Run median(List<Run> runs) {
        return new Run(
                Cost.median(runs.stream().map(Run::cost).toList()),
                Stages.median(runs.stream().map(Run::stages).toList()),
                Math.round(Median.of(runs, Run::siteFiles)));
    }

    @Override
    public String toString() {
        return cost + "\n    " + stages;
    }
}
