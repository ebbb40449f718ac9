package io.pricemill.validator.gate;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunReport;
import io.pricemill.validator.release.KnownOffer;
import io.pricemill.validator.release.Overlap;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Holds a run that has too few of the released offers' ids. */
final class IdRule {
    /** Fewer pages than this may well have been given new offers one by one. */
    private static final int FEWEST_PAGES = 20;

    private IdRule() {}

    static Optional<HoldReason> check(RunReport run, Overlap offers, Baselines baselines, GateSettings limits) {
        boolean onlyShrank = CountRules.tooFew(run, limits).isPresent()
                && offers.added().size() <= offers.reread().size();
        if (onlyShrank) {
            return Optional.empty();
        }
        return inTheShop(run, offers, baselines, limits.idRatio())
                .or(() -> onThePagesRead(offers, baselines, limits.idRatio()));
    }

    private static Optional<HoldReason> inTheShop(
            RunReport run, Overlap offers, Baselines baselines, BigDecimal ratio) {
        int kept = offers.reread().size()
                + offers.unchanged().size()
                + offers.unread().size();
        int released = kept + offers.replaced().size() + offers.absent().size();
        if (baselines.lastWasCutOff() && released > 0) {
            // It removed nothing, so the catalogue may hold far more than the baseline that was accepted.
            long listings = listingsOf(offers.released().stream());
            long baseline = requireNonNullElse(run.baseline(), 0);
            released = (int) Math.min(released, released * baseline / listings);
        }
        return judge(kept, released, "last released", ratio);
    }

    /** Where most pages are deferred, the few that were read are all that can show a renumbering. */
    private static Optional<HoldReason> onThePagesRead(Overlap offers, Baselines baselines, BigDecimal ratio) {
        long accepted = baselines.waiverOf(Rule.IDS).map(Baselines.Waiver::run).orElse(Long.MIN_VALUE);
        Predicate<KnownOffer> counts = offer -> !offer.predates(accepted);
        List<KnownOffer> lost = offers.replaced().stream().filter(counts).toList();
        if (listingsOf(lost.stream()) < FEWEST_PAGES) {
            return Optional.empty();
        }
        int kept = offers.reread().size();
        return judge(kept, kept + lost.size(), "released from the pages that were read", ratio);
    }

    private static long listingsOf(Stream<KnownOffer> offers) {
        return offers.map(KnownOffer::listing).distinct().count();
    }

    private static Optional<HoldReason> judge(int kept, int released, String which, BigDecimal ratio) {
        int needed = Shares.atLeast(ratio, released);
        if (kept >= needed) {
            return Optional.empty();
        }
        String text = "the shop renumbered, or is another shop: the run has %s of the %s ids %s (%s); the gate needs %s"
                .formatted(kept, released, which, Shares.percent(kept, released), Shares.percent(ratio));
        return Optional.of(Rule.IDS.broken(kept, needed, text));
    }
}
