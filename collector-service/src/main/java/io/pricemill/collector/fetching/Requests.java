package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.Answer;
import io.pricemill.collector.fetching.Outcome.NoAnswer;
import io.pricemill.kit.settings.CrawlHours;
import io.pricemill.kit.settings.CrawlSettings;
import io.pricemill.kit.work.HeapRoom;
import io.pricemill.model.pages.Document;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply.Failure;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Makes one run's requests: each in its turn, counted against the cap, and repeated where that may help. */
final class Requests {
    private static final int NO_ANSWER = 0;

    private final Origin home;
    private final CrawlSettings settings;
    private final Pacer pacer;
    private final Transport transport;
    private final Clock clock;
    private final IntConsumer onRequest;
    private WaitListener waits = new WaitListener() {};
    private int made;
    private HeapRoom.@Nullable Claim room;

    Requests(
            Origin home, CrawlSettings settings, Pacer pacer, Transport transport, Clock clock, IntConsumer onRequest) {
        this.home = home;
        this.settings = settings;
        this.pacer = pacer;
        this.transport = transport;
        this.clock = clock;
        this.onRequest = onRequest;
    }

    void tellWaitsTo(WaitListener listener) {
        waits = listener;
    }

    /** From now on an answer waits for room in the heap, and keeps it until the next request or {@link #leaveRoom}. */
    void shareHeap() {
        room = new HeapRoom.Claim();
    }

    void leaveRoom() {
        if (room != null) {
            room.close();
        }
    }

    /** The outcome of the last attempt. */
    Outcome get(Address address, Map<String, String> conditions, Duration crawlDelay) throws InterruptedException {
        Duration gap = Pacer.longer(settings.delay(), crawlDelay);
        Outcome outcome = attempt(address, conditions, gap, WaitListener.Reason.PACE);
        for (Duration wait : settings.retryWaits()) {
            if (!outcome.worthRetrying()) {
                break;
            }
            requireSpareRequest();
            leaveRoom();
            // What is left of a longer Retry-After is waited out in the queue for the next turn.
            TimeUnit.NANOSECONDS.sleep(wait.toNanos());
            waits.waited(WaitListener.Reason.RETRY, wait);
            waits.retrying();
            outcome = attempt(address, conditions, gap, WaitListener.Reason.RETRY);
        }
        return outcome;
    }

    private Outcome attempt(Address address, Map<String, String> conditions, Duration gap, WaitListener.Reason reason)
            throws InterruptedException {
        leaveRoom();
        requireSpareRequest();
        made++;
        Outcome outcome;
        Duration pause;
        long askedNanos = System.nanoTime();
        boolean turnWasLost;
        try (var body = new Body()) {
            try (Pacer.Turn turn = pacer.awaitTurn(address.origin(), gap)) {
                waits.waited(reason, Duration.ofNanos(System.nanoTime() - askedNanos));
                requireOpenHours(); // They may have ended during the wait.
                outcome = transport.get(address, conditions, turn::isKept, body);
                turnWasLost = !turn.isKept();
                pause = pauseAskedBy(outcome);
                turn.pause(pause);
            }
            outcome = outcome instanceof Answer head ? whole(head, body) : outcome;
        }
        if (outcome instanceof Answer answer) {
            onRequest.accept(answer.status());
            stopIfTurnedAway(address, answer, pause);
        } else if (turnWasLost) {
            // That is no failure of the shop's.
            return attempt(address, conditions, gap, reason);
        } else if (((NoAnswer) outcome).failure() != Failure.FORBIDDEN) {
            onRequest.accept(NO_ANSWER);
        }
        return outcome;
    }

    private Outcome whole(Answer head, Body body) throws InterruptedException {
        if (room != null) {
            room.renew(body.roomToParse());
        }
        try {
            return new Answer(head.status(), head.headers(), body.toByteArray());
        } catch (IOException e) {
            return NoAnswer.unavailable("could not be read back from its temporary file");
        }
    }

    private void requireSpareRequest() {
        if (made >= settings.maxRequests()) {
            throw OutOfRequests.atCap(settings.maxRequests());
        }
        requireOpenHours();
    }

    private void requireOpenHours() {
        CrawlHours hours = settings.hours();
        if (hours != null && !hours.contains(clock.instant())) {
            throw OutOfRequests.outside(hours);
        }
    }

    private static Duration pauseAskedBy(Outcome outcome) {
        return outcome instanceof Answer answer && answer.worthRetrying()
                ? RetryAfter.of(answer, Instant.now())
                : Duration.ZERO;
    }

    private void stopIfTurnedAway(Address address, Answer answer, Duration pause) {
        String event = address.nameFrom(home) + " " + answer.phrase();
        var document = new Document(address.url().toString(), answer.headers().get("content-type"), answer.body());
        Optional<String> challenger = Challenges.vendorOf(answer.headers(), document);
        if (challenger.isPresent()) {
            throw new CutOff("the shop blocks Pricemill: " + event + " with a challenge page (" + challenger.get()
                    + ") that is meant to keep crawlers out");
        }
        if (pause.compareTo(Pacer.LONGEST_PAUSE) > 0) {
            throw new CutOff(event + " and asked to be left alone for " + Pacer.inMinutes(pause));
        }
    }
}
