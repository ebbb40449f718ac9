package io.pricemill.acceptance.faults.checking;

import static io.pricemill.acceptance.faults.checking.Invariant.AN_EVENT_TAKES_EFFECT_ONCE;
import static io.pricemill.acceptance.faults.checking.Invariant.A_SLOT_STARTS_ONE_RUN;
import static io.pricemill.acceptance.faults.checking.Invariant.COMMITTED_EVENTS_NEVER_CHANGE;
import static io.pricemill.acceptance.faults.checking.Invariant.EVERY_EVENT_IS_CONSUMED;
import static io.pricemill.acceptance.faults.checking.Invariant.EVERY_HELD_RUN_HAS_ALERTED;
import static io.pricemill.acceptance.faults.checking.Invariant.EVERY_RUN_IS_CLOSED;
import static io.pricemill.acceptance.faults.checking.Invariant.HISTORY_FOLLOWS_FROM_THE_RELEASED_RUNS;
import static io.pricemill.acceptance.faults.checking.Invariant.KAFKA_HAS_EVERY_EVENT;
import static io.pricemill.acceptance.faults.checking.Invariant.KAFKA_HAS_ONLY_COMMITTED_EVENTS;
import static io.pricemill.acceptance.faults.checking.Invariant.NO_BAD_RUN_IS_RELEASED;
import static io.pricemill.acceptance.faults.checking.Invariant.NO_SOUND_RUN_IS_HELD;
import static io.pricemill.acceptance.faults.checking.Invariant.NO_SUPERSEDED_RUN_IS_RELEASED;
import static io.pricemill.acceptance.faults.checking.Invariant.OFFERS_FOLLOW_FROM_THE_RELEASED_RUNS;
import static io.pricemill.acceptance.faults.checking.Invariant.ONLY_POISON_IS_PARKED;
import static io.pricemill.acceptance.faults.checking.Invariant.PARKED_RECORDS_HAVE_ALERTED;
import static io.pricemill.acceptance.faults.checking.Invariant.STREAMS_HAVE_NO_GAPS;
import static io.pricemill.acceptance.faults.checking.Invariant.THE_LIVE_SITE_MATCHES;
import static io.pricemill.acceptance.faults.checking.Invariant.THE_SITE_SHOWED_WHOLE_RELEASES_IN_ORDER;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.faults.checking.Evidence.Consumed;
import io.pricemill.acceptance.faults.checking.Evidence.Logged;
import io.pricemill.acceptance.faults.checking.Evidence.Message;
import io.pricemill.acceptance.faults.checking.Evidence.OfferRow;
import io.pricemill.acceptance.faults.checking.Evidence.Parked;
import io.pricemill.acceptance.faults.checking.Evidence.Point;
import io.pricemill.acceptance.faults.checking.Evidence.Relayed;
import io.pricemill.acceptance.faults.checking.Evidence.Run;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test damages the evidence of a sound story in one way, which must break just the invariants that it names. */
class FindingsTest {
    private static final Instant START = Instant.parse("2026-07-25T04:00:00Z");
    private static final String HELD = "**alder: run held**\nRun 2: 1 listing";
    private static final String PARKED = "The matcher has trouble handling records";

    private final List<Run> runs = new ArrayList<>();
    private final List<Visit> visits = new ArrayList<>();
    private final List<Logged> events = new ArrayList<>();
    private final List<Logged> witnessed = new ArrayList<>();
    private final List<Consumed> inboxes = new ArrayList<>();
    private final List<Parked> parked = new ArrayList<>();
    private final List<OfferRow> offers = new ArrayList<>();
    private final List<OfferRow> site = new ArrayList<>();
    private final List<Point> history = new ArrayList<>();
    private final List<Message> messages = new ArrayList<>();
    private final List<Long> superseded = new ArrayList<>();
    private final List<List<OfferRow>> editions = new ArrayList<>(List.of(site));
    private final List<String> scheduled = new ArrayList<>(List.of("alder"));
    private final List<Relayed> strays = new ArrayList<>();
    private int unsent;

    /** Offer a changes its price, b goes missing and leaves, and c goes missing, leaves and comes back. */
    @BeforeEach
    void tellASoundStory() {
        run("released", true, false, served("a", "10"), served("b", "20"), served("c", "30"));
        run("held", true, true, served("a", "1"));
        run("partial", false, false, served("a", "11.00"));
        run("released", true, false, served("a", "11"), served("b", "20"));
        run("released", true, false, served("a", "11"));
        run("released", true, false, served("a", "11"), served("c", "30"), served("d", "40"));
        run("released", true, false, served("a", "11"), served("c", "30"));
        history.addAll(List.of(
                point("a", 1, terms("10")),
                point("b", 1, terms("20")),
                point("c", 1, terms("30")),
                point("a", 3, terms("11")),
                point("c", 4, terms("30").asMissing()),
                point("b", 5, terms("20").asMissing()),
                point("c", 6, terms("30")),
                point("d", 6, terms("40")),
                point("d", 7, terms("40").asMissing())));
        offers.addAll(List.of(
                offer("a", 7, terms("11")),
                offer("c", 7, terms("30")),
                offer("d", 6, terms("40").asMissing())));
        site.addAll(offers);
        witnessed.addAll(events);
        inboxes.add(new Consumed("matcher", "validator", "shop/alder", 7));
        parked.add(new Parked("matcher", "poison", "unreadable"));
        messages.add(new Message(endOf(2).plusSeconds(1), HELD));
        messages.add(new Message(endOf(3), "**" + PARKED + "**"));
        messages.add(new Message(endOf(4), "**Recovered: alder: run held**"));
    }

    @Test
    void theSoundStoryBreaksNothing() {
        assertBroken();
    }

    @Test
    void aLostPointIsNamed() {
        history.remove(point("a", 3, terms("11")));

        assertBroken(HISTORY_FOLLOWS_FROM_THE_RELEASED_RUNS);
        assertThat(findings().toString()).contains("lacks Point[shop=alder, id=a, at=" + endOf(3));
    }

    @Test
    void aDoubledPoint() {
        history.add(history.get(0));

        assertBroken(HISTORY_FOLLOWS_FROM_THE_RELEASED_RUNS);
    }

    @Test
    void twoPricesSwappedThoughTheTotalsAgree() {
        offers.set(0, offer("a", 7, terms("30")));
        offers.set(1, offer("c", 7, terms("11")));

        assertBroken(OFFERS_FOLLOW_FROM_THE_RELEASED_RUNS);
    }

    @Test
    void aSiteThatIsOneReleaseBehind() {
        site.clear();
        site.addAll(List.of(offer("a", 6, terms("11")), offer("c", 6, terms("30")), offer("d", 6, terms("40"))));

        assertBroken(THE_LIVE_SITE_MATCHES);
    }

    @Test
    void aSiteThatShowedAHeldPriceForAWhile() {
        editions.add(0, List.of(offer("a", 2, terms("1"))));

        assertBroken(THE_SITE_SHOWED_WHOLE_RELEASES_IN_ORDER);
    }

    @Test
    void aSiteThatWentBackForAWhile() {
        editions.add(0, List.of(offer("a", 1, terms("10")), offer("b", 1, terms("20")), offer("c", 1, terms("30"))));
        assertBroken();

        editions.add(0, site);
        assertBroken(THE_SITE_SHOWED_WHOLE_RELEASES_IN_ORDER);
    }

    @Test
    void anEventThatWasSentAndNeverCommitted() {
        strays.add(new Relayed("validator", "rolled back", "shop/alder", 7, "run-released"));

        assertBroken(KAFKA_HAS_ONLY_COMMITTED_EVENTS);
    }

    @Test
    void anEventThatTheRelayPassedOver() {
        unsent = 1;

        assertBroken(KAFKA_HAS_EVERY_EVENT);
    }

    @Test
    void aSlotThatStartedAShopTwice() {
        scheduled.add("alder");

        assertBroken(A_SLOT_STARTS_ONE_RUN);
    }

    @Test
    void aPlantedRunThatWasReleased() {
        Visit last = visits.remove(6);
        visits.add(new Visit("alder", last.began(), last.offers(), true, true));

        assertBroken(NO_BAD_RUN_IS_RELEASED);
    }

    @Test
    void aCutOffRunThatWasTakenForComplete() {
        runs.set(2, new Run("alder", 3, startOf(3), endOf(3), "released", null));

        assertBroken(NO_BAD_RUN_IS_RELEASED);
    }

    @Test
    void aReleaseThatNoShopServed() {
        visits.remove(6);

        assertThat(findings().brokenForGood()).containsExactly(NO_BAD_RUN_IS_RELEASED);
    }

    @Test
    void aSoundRunThatWasHeld() {
        visits.set(1, new Visit("alder", startOf(2), visits.get(0).offers(), true, false));

        assertBroken(NO_SOUND_RUN_IS_HELD);
    }

    @Test
    void aZombiesRunThatWasReleased() {
        superseded.add(5L);

        assertBroken(NO_SUPERSEDED_RUN_IS_RELEASED);
    }

    @Test
    void anOldRunThatWasReleasedAgain() {
        append("validator", "run-released", 4);
        inboxes.set(0, new Consumed("matcher", "validator", "shop/alder", 8));

        assertBroken(NO_SUPERSEDED_RUN_IS_RELEASED);
    }

    @Test
    void aRequestThatWasQueuedTwice() {
        append("collector", "crawl-queued", 7);
        assertBroken();

        append("collector", "crawl-queued", 7);
        assertBroken(AN_EVENT_TAKES_EFFECT_ONCE);
    }

    @Test
    void aRunThatStaysOpen() {
        runs.add(new Run("alder", 8, null, null, null, null));

        assertBroken(EVERY_RUN_IS_CLOSED);
        assertThat(findings().brokenForGood()).isEmpty();
    }

    @Test
    void aReleaseThatTheMonitorTookForInterrupted() {
        run("released", true, false, served("a", "11"));
        runs.set(7, new Run("alder", 8, startOf(8), endOf(8), "interrupted", null));

        assertBroken(EVERY_RUN_IS_CLOSED, EVERY_EVENT_IS_CONSUMED);
    }

    @Test
    void aGapInAStream() {
        events.add(new Logged("collector", "collector1", 1, "shop/alder", 2, "crawl-started", 1, "digest"));

        assertBroken(STREAMS_HAVE_NO_GAPS);
    }

    @Test
    void anEventThatChanged() {
        events.set(0, new Logged("validator", "validator1", 1, "shop/alder", 1, "run-released", 1, "another"));

        assertBroken(COMMITTED_EVENTS_NEVER_CHANGE);
    }

    @Test
    void anEventThatVanished() {
        witnessed.add(new Logged("collector", "collector1", 1, "shop/alder", 1, "crawl-started", 1, "digest"));

        assertBroken(COMMITTED_EVENTS_NEVER_CHANGE);
    }

    @Test
    void anEventThatCommittedBehindALaterOne() {
        witnessed.remove(3);

        assertBroken(COMMITTED_EVENTS_NEVER_CHANGE);
    }

    @Test
    void aSoundRecordThatIsParked() {
        parked.add(new Parked("matcher", "sound", "waiting for event 3"));

        assertBroken(ONLY_POISON_IS_PARKED);
    }

    @Test
    void aPoisonThatWasSkipped() {
        parked.clear();

        assertBroken(ONLY_POISON_IS_PARKED);
    }

    @Test
    void parkedRecordsThatAreSaidToHaveRecovered() {
        messages.add(new Message(endOf(7), "**Recovered: " + PARKED + "**"));

        assertBroken(PARKED_RECORDS_HAVE_ALERTED);
    }

    @Test
    void aHeldRunOfWhichOnlyAnotherShopAndTheRecoveryWereTold() {
        messages.set(0, new Message(endOf(3), "**2 shops: run held, run failed**\nRun held: birch\nRun failed: alder"));

        assertBroken(EVERY_HELD_RUN_HAS_ALERTED);
    }

    @Test
    void aHeldRunNeedsNoMessageWhileTheShopIsKnownToBeHeld() {
        messages.set(0, new Message(endOf(1), "**2 shops: run held**\nRun held: alder, birch"));
        assertBroken();

        messages.add(1, new Message(startOf(2), "**Recovered: 2 shops: run held**\nRun held: alder, birch"));
        assertBroken(EVERY_HELD_RUN_HAS_ALERTED);
    }

    private void assertBroken(Invariant... invariants) {
        assertThat(findings().broken()).as("%s", findings()).containsExactlyInAnyOrder(invariants);
    }

    private Findings findings() {
        List<Relayed> relayed = Stream.concat(events.stream().skip(unsent).map(Logged::asRelayed), strays.stream())
                .toList();
        return Findings.of(new Evidence(
                new Evidence.Stored(runs, scheduled, events, inboxes, parked, offers, history),
                new Evidence.Observed(visits, witnessed, superseded, List.of("poison"), messages, editions, relayed)));
    }

    private void run(String outcome, boolean complete, boolean bad, Visit.Served... served) {
        int number = runs.size() + 1;
        runs.add(new Run("alder", number, startOf(number), endOf(number), outcome, null));
        visits.add(new Visit("alder", startOf(number).plusSeconds(1), List.of(served), complete, bad));
        append("validator", outcome.equals("held") ? "run-held" : "run-released", number);
    }

    private void append(String service, String type, long run) {
        long next = events.stream().map(Logged::service).filter(service::equals).count() + 1;
        events.add(new Logged(service, service + next, next, "shop/alder", next, type, run, "digest"));
    }

    private static Instant startOf(int run) {
        return START.plus(Duration.ofHours(run));
    }

    private static Instant endOf(int run) {
        return startOf(run).plusSeconds(60);
    }

    private static Terms terms(String price) {
        return new Terms(new BigDecimal(price), null, "USD", "in_stock");
    }

    private static Visit.Served served(String id, String price) {
        return new Visit.Served(id, "Item " + id, terms(price));
    }

    private static OfferRow offer(String id, int lastRun, Terms terms) {
        return new OfferRow("alder", id, "Item " + id, terms, endOf(lastRun));
    }

    private static Point point(String id, int run, Terms terms) {
        return new Point("alder", id, endOf(run), terms);
    }
}
