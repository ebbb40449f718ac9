package io.pricemill.monitor.runs;

import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.MonitorEvent.Cause;
import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.MonitorEvent.RunDismissed;
import io.pricemill.model.events.MonitorEvent.ShopPaused;
import io.pricemill.model.events.MonitorEvent.ShopResumed;
import java.time.Clock;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the operator does to shops and runs, from the console or a command. Doing any of it twice does no harm. */
@Component
public class Controls {
    private final EventLog log;
    private final Requests requests;
    private final Runs runs;
    private final Pauses pauses;
    private final Clock clock;

    /** What came of an action, in words, and the run that it concerns. */
    public record Done(String message, @Nullable Long run) {}

    public Controls(EventLog log, Requests requests, Runs runs, Pauses pauses, Clock clock) {
        this.log = log;
        this.requests = requests;
        this.runs = runs;
        this.pauses = pauses;
        this.clock = clock;
    }

    public Done crawl(String shop) {
        return log.decide(() -> {
            boolean wasOpen = runs.newest(shop).filter(Run::isOpen).isPresent();
            requests.crawl(shop, Cause.OPERATOR, newest -> true);
            return about(runs.newest(shop).orElseThrow(), wasOpen ? "is already under way" : "is requested");
        });
    }

    /** As {@link #crawl(String)}, and says so if the shop's hours stand in the way. */
    public Done crawl(ShopSettings shop) {
        Done asked = crawl(shop.id());
        if (shop.crawl().allows(clock.instant())) {
            return asked;
        }
        String hours = " The shop is not asked outside its crawl hours (%s)."
                .formatted(shop.crawl().hours());
        return new Done(asked.message() + hours, asked.run());
    }

    public Done pause(String shop) {
        return log.decide(() -> {
            if (!pauses.isPaused(shop)) {
                log.append(new ShopPaused(shop, clock.instant()));
            }
            String open = runs.newest(shop)
                    .filter(Run::isOpen)
                    .map(run -> " Run %s, which is under way, will finish.".formatted(run.number()))
                    .orElse("");
            return new Done(shop + " is paused." + open, null);
        });
    }

    public Done resume(String shop) {
        return log.decide(() -> {
            if (!pauses.isPaused(shop)) {
                return new Done(shop + " was not paused.", null);
            }
            log.append(new ShopResumed(shop, clock.instant()));
            return new Done(shop + " is resumed.", null);
        });
    }

    /** Asks for the run's release. It is named, so that a newer one which the operator has not seen is never taken. */
    public Done accept(String shop, long run) {
        return log.decide(() -> {
            Run held = requireSame(acceptable(shop), run);
            requests.accept(held);
            return about(held, "is accepted, and will be released");
        });
    }

    public Done dismiss(String shop, long run) {
        return log.decide(() -> {
            Run held = requireSame(held(shop, "dismiss"), run);
            if (runs.isAccepted(held)) {
                throw new OperatorException(
                        "%s has nothing to dismiss: run %s was accepted, and will be released.".formatted(shop, run));
            }
            if (!held.dismissed()) {
                log.append(new RunDismissed(shop, run));
            }
            return about(held, "is dismissed");
        });
    }

    public Done dismiss(String shop) {
        return log.decide(() -> dismiss(shop, held(shop, "dismiss").number()));
    }

    /** The shop's newest run, which must be held and not dismissed. */
    public Run acceptable(String shop) {
        Run held = held(shop, "accept");
        if (held.dismissed()) {
            throw new OperatorException(
                    "%s has nothing to accept: run %s was dismissed. Crawl the shop again, and accept that run."
                            .formatted(shop, held.number()));
        }
        return held;
    }

    private Run held(String shop, String verb) {
        Run newest = runs.newestJudged(shop)
                .orElseThrow(() -> new OperatorException(
                        "%s has no finished run, so there is nothing to %s.".formatted(shop, verb)));
        if (newest.outcome() != Outcome.HELD) {
            throw new OperatorException("%s has nothing to %s: its newest run is not held (run %s: %s)."
                    .formatted(shop, verb, newest.number(), newest.status()));
        }
        return newest;
    }

    private static Run requireSame(Run held, long run) {
        if (held.number() != run) {
            throw new OperatorException("Run %s is not the newest run of %s. Look at run %s, which is held."
                    .formatted(run, held.shop(), held.number()));
        }
        return held;
    }

    private static Done about(Run run, String news) {
        return new Done("%s: run %s %s.".formatted(run.shop(), run.number(), news), run.number());
    }
}
