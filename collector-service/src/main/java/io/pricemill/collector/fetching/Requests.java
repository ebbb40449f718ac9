package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.Answer;
import io.pricemill.collector.fetching.Outcome.NoAnswer;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply.Failure;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;

/** Makes one run's requests: each in its turn, counted against the cap, and repeated where that may help. */
final class Requests {
    private static final int NO_ANSWER = 0;

    private final Origin home;
    private final CrawlSettings settings;
    private final Pacer pacer;
    private final Transport transport;
    private final IntConsumer onRequest;
    private int made;

    Requests(Origin home, CrawlSettings settings, Pacer pacer, Transport transport, IntConsumer onRequest) {
        this.home = home;
        this.settings = settings;
        this.pacer = pacer;
        this.transport = transport;
        this.onRequest = onRequest;
    }

    /** The outcome of the last attempt. */
    Outcome get(Address address, Duration crawlDelay) throws InterruptedException {
        Duration gap = Pacer.longer(settings.delay(), crawlDelay);
        Outcome outcome = attempt(address, gap);
        for (Duration wait : settings.retryWaits()) {
            if (!outcome.worthRetrying()) {
                break;
            }
            requireSpareRequest();
            // What is left of a longer Retry-After is waited out in the queue for the next turn.
            TimeUnit.NANOSECONDS.sleep(wait.toNanos());
            outcome = attempt(address, gap);
        }
        return outcome;
    }

    private Outcome attempt(Address address, Duration gap) throws InterruptedException {
        requireSpareRequest();
        made++;
        Outcome outcome;
        Duration pause;
        try (Pacer.Turn turn = pacer.awaitTurn(address.origin(), gap)) {
            outcome = transport.get(address);
            pause = pauseAskedBy(outcome);
            turn.pause(pause);
        }
        if (outcome instanceof Answer answer) {
            onRequest.accept(answer.status());
            stopIfTurnedAway(address, answer, pause);
        } else if (((NoAnswer) outcome).failure() != Failure.FORBIDDEN) {
            onRequest.accept(NO_ANSWER);
        }
        return outcome;
    }

    private void requireSpareRequest() {
        if (made >= settings.maxRequests()) {
            throw new OutOfRequests(settings.maxRequests());
        }
    }

    private static Duration pauseAskedBy(Outcome outcome) {
        return outcome instanceof Answer answer && answer.worthRetrying()
                ? RetryAfter.of(answer, Instant.now())
                : Duration.ZERO;
    }

    private void stopIfTurnedAway(Address address, Answer answer, Duration pause) {
        String event = address.nameFrom(home) + " " + answer.phrase();
        if (answer.header("cf-mitigated").orElse("").equalsIgnoreCase("challenge")) {
            throw new CutOff(event + " with a challenge page that is meant to keep crawlers out");
        }
        if (pause.compareTo(Pacer.LONGEST_PAUSE) > 0) {
            throw new CutOff(event + " and asked to be left alone for " + Pacer.inMinutes(pause));
        }
    }
}
