package io.pricemill.validator.gate;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** What a shop's earlier releases mean for a run that ends now. An accepted run wipes out all before it. */
public final class Baselines {
    public static final Duration PEAK_WINDOW = Duration.ofDays(7);

    /** A shop that is read over several runs shows an accepted change again in each of them. */
    public static final Duration WAIVER_WINDOW = Duration.ofDays(30);

    private final List<PastRelease> releases;
    private final Instant now;

    /** An accepted run broke a rule, by this measure. Offers that predate the run may still follow it. */
    record Waiver(long run, BigDecimal measured) {}

    /** Takes the releases oldest first. Of those before the longer window, only the shop's last one matters. */
    public Baselines(List<PastRelease> releases, Instant now) {
        int start = releases.size() - 1;
        while (start > 0 && !releases.get(start).accepted()) {
            start--;
        }
        this.releases = releases.subList(Math.max(start, 0), releases.size());
        this.now = now;
    }

    /** The highest count of the week, or 0. */
    int peak() {
        return releases.stream()
                .filter(release -> isWithin(PEAK_WINDOW, release))
                .mapToInt(PastRelease::count)
                .max()
                .orElse(0);
    }

    boolean lastWasCutOff() {
        return !releases.isEmpty() && !releases.get(releases.size() - 1).complete();
    }

    Optional<Waiver> waiverOf(Rule rule) {
        return releases.stream()
                .filter(release -> isWithin(WAIVER_WINDOW, release))
                .flatMap(release -> release.waived().stream()
                        .filter(reason -> reason.rule().equals(rule.code()))
                        .map(reason -> new Waiver(release.run(), reason.measured())))
                .findFirst();
    }

    private boolean isWithin(Duration window, PastRelease release) {
        return !release.finishedAt().isBefore(now.minus(window));
    }
}
