package io.pricemill.validator.runs;

import io.pricemill.kit.events.Chunks;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.GateSettings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.events.Acceptance;
import io.pricemill.model.events.HoldReason;
import io.pricemill.model.events.RunDifferences;
import io.pricemill.model.events.RunReport;
import io.pricemill.model.events.Streak;
import io.pricemill.model.events.ValidatorEvent.HoldDismissed;
import io.pricemill.model.events.ValidatorEvent.PagesUnsettled;
import io.pricemill.model.events.ValidatorEvent.ReleaseChunk;
import io.pricemill.model.events.ValidatorEvent.RunFailed;
import io.pricemill.model.events.ValidatorEvent.RunHeld;
import io.pricemill.model.events.ValidatorEvent.RunReleased;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.pages.RawRecord.RunEnd;
import io.pricemill.validator.gate.Baselines;
import io.pricemill.validator.gate.Gate;
import io.pricemill.validator.gate.Hold;
import io.pricemill.validator.gate.Streaks;
import io.pricemill.validator.release.Differences;
import io.pricemill.validator.release.KnownOffer;
import io.pricemill.validator.release.ReadPage;
import io.pricemill.validator.release.Survey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Judges a buffered run, and appends the verdict with everything that it releases. */
@Component
public class Verdicts {
    private static final Logger LOG = LoggerFactory.getLogger(Verdicts.class);

    private final EventLog log;
    private final RunBuffer buffer;
    private final Released released;
    private final LiveSettings settings;

    Verdicts(EventLog log, RunBuffer buffer, Released released, LiveSettings settings) {
        this.log = log;
        this.buffer = buffer;
        this.released = released;
        this.settings = settings;
    }

    void judge(RunEnd end) {
        String shop = end.shop();
        List<ReadPage> pages = buffer.pages(shop, end.run());
        Survey survey = survey(shop, end.run(), pages);
        Integer baseline = released.baseline(shop).map(Released.Baseline::count).orElse(null);
        var report = new RunReport(end.finishedAt(), survey.count(), baseline, end.cutOff(), survey.notes());
        Optional<ShopSettings> configured = settings.shop(shop);

        if (configured.isEmpty()) {
            fail(end, "the shop is not in the validator's configuration", report);
        } else if (pages.size() != end.pages()) {
            fail(end, "only %d of its %d pages reached the validator".formatted(pages.size(), end.pages()), report);
        } else if (end.cutOff() != null && report.count() == 0) {
            fail(end, end.cutOff(), report);
        } else {
            putToTheGate(shop, end.run(), survey, report, configured.get().gate());
        }
    }

    /** Releases a held run, unless a newer one has been judged since the operator asked. */
    public void accept(String shop, long run) {
        Optional<Hold> held = released.gate().hold(shop).filter(hold -> hold.run() == run);
        if (held.isEmpty()) {
            LOG.info("Run {} of {} is no longer held, so it is not accepted", run, shop);
            return;
        }
        var acceptance = new Acceptance(held.get().reasons(), null);
        release(
                shop,
                run,
                survey(shop, run, buffer.pages(shop, run)),
                held.get().report(),
                acceptance);
    }

    /** Keeps {@code gate.accept-after} from releasing what the operator has called damaged. */
    public void dismiss(String shop, long run) {
        log.append(new HoldDismissed(shop, run));
    }

    /** Holds the shop's newest judged run with its new reading, which is then what accepting it releases. */
    void holdAgain(String shop, long run, NewReading reading) {
        buffer.replace(shop, run, reading.pages());
        hold(shop, run, reading.survey(), reading.report(), reading.reasons(), null);
    }

    private void putToTheGate(String shop, long run, Survey survey, RunReport report, GateSettings limits) {
        Baselines baselines = released.gate().baselines(shop, report.finishedAt());
        List<HoldReason> reasons = Gate.reasonsToHold(report, survey.overlap(), baselines, limits);
        if (reasons.isEmpty()) {
            release(shop, run, survey, report, null);
            return;
        }
        Streak streak = streak(shop, survey, report, limits).orElse(null);
        if (streak != null && streak.suffices()) {
            release(shop, run, survey, report, new Acceptance(reasons, streak.runs()));
            return;
        }
        hold(shop, run, survey, report, reasons, streak);
    }

    private void hold(
            String shop, long run, Survey survey, RunReport report, List<HoldReason> reasons, @Nullable Streak streak) {
        RunDifferences differences = Differences.of(survey.changes(true), ids -> released.priced(shop, ids));
        log.append(new RunHeld(shop, run, reasons, report, differences, streak));
        buffer.discardBefore(shop, run);
    }

    private Optional<Streak> streak(String shop, Survey survey, RunReport report, GateSettings limits) {
        int needed = released.gate().isDistrusted(shop) ? 0 : limits.acceptAfter();
        Optional<Streak> alone = Streaks.startedBy(report, needed);
        Hold before = released.gate().hold(shop).orElse(null);
        if (before == null || alone.isEmpty()) {
            return alone;
        }
        List<ReadPage> pagesBefore = buffer.pages(shop, before.run());
        if (pagesBefore.isEmpty()) {
            return alone;
        }
        List<KnownOffer> ifAccepted = survey.ofOtherPages(pagesBefore).onceReleased(before.run(), true);
        return Streaks.after(before, report, survey.against(ifAccepted).overlap(), limits, needed);
    }

    private Survey survey(String shop, long run, List<ReadPage> pages) {
        String currency = settings.shop(shop).map(ShopSettings::currency).orElse(null);
        return new Survey(released.revisions().believable(shop, run, pages), released.offers(shop), currency);
    }

    private void fail(RunEnd end, String reason, RunReport report) {
        log.append(new RunFailed(end.shop(), end.run(), reason, report));
        buffer.discardBefore(end.shop(), end.run() + 1);
    }

    void release(String shop, long run, Survey survey, RunReport report, @Nullable Acceptance acceptance) {
        boolean accepted = acceptance != null;
        Long buildsOn = released.baseline(shop).map(Released.Baseline::run).orElse(null);
        List<OfferChanges> chunks = inChunks(survey.changes(report.cutOff() == null));
        for (int index = 0; index < chunks.size(); index++) {
            log.append(new ReleaseChunk(shop, run, index, chunks.get(index)));
        }
        Chunks.of(survey.unsettledPages()).forEach(some -> log.append(new PagesUnsettled(shop, run, some)));
        log.append(new RunReleased(
                shop, run, buildsOn, chunks.size(), accepted, Gate.nextBaseline(report, accepted), report, acceptance));
        buffer.discardBefore(shop, run + 1);
    }

    static List<OfferChanges> inChunks(OfferChanges all) {
        List<OfferChanges> chunks = new ArrayList<>();
        Chunks.of(all.changed()).forEach(some -> chunks.add(new OfferChanges(some, List.of(), List.of(), List.of())));
        Chunks.of(all.missing()).forEach(some -> chunks.add(new OfferChanges(List.of(), some, List.of(), List.of())));
        Chunks.of(all.removed()).forEach(some -> chunks.add(new OfferChanges(List.of(), List.of(), some, List.of())));
        Chunks.of(all.notSeen()).forEach(some -> chunks.add(new OfferChanges(List.of(), List.of(), List.of(), some)));
        return chunks;
    }
}
