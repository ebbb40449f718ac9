package io.pricemill.benchmark.measuring;

import java.util.List;
import java.util.Locale;

/**
 * The seconds from the end of one stage to the end of the next, which add up to the run. Stages overlap, so each has
 * done some of its work before its seconds begin.
 */
public record Stages(double startUp, double crawl, double gate, double matching, double site, double shutdown) {

    static Stages median(List<Stages> runs) {
        return new Stages(
                Median.of(runs, Stages::startUp),
                Median.of(runs, Stages::crawl),
                Median.of(runs, Stages::gate),
                Median.of(runs, Stages::matching),
                Median.of(runs, Stages::site),
                Median.of(runs, Stages::shutdown));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "start-up %.1f, crawl %+.1f, gate %+.1f, matching and history %+.1f, site and live check %+.1f,"
                        + " shutdown %+.1f",
                startUp,
                crawl,
                gate,
                matching,
                site,
                shutdown);
    }
}
