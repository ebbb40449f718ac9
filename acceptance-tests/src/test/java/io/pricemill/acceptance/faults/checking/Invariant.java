package io.pricemill.acceptance.faults.checking;

import java.util.List;
import java.util.stream.Stream;

/** What must hold, whatever faults have struck. */
public enum Invariant {
    STREAMS_HAVE_NO_GAPS(Due.ALWAYS, LogChecks::gaps),
    COMMITTED_EVENTS_NEVER_CHANGE(Due.ALWAYS, LogChecks::changedEvents),
    KAFKA_HAS_ONLY_COMMITTED_EVENTS(Due.ALWAYS, LogChecks::uncommittedEvents),
    AN_EVENT_TAKES_EFFECT_ONCE(Due.ALWAYS, LogChecks::repeatedEffects),
    NO_SUPERSEDED_RUN_IS_RELEASED(Due.ALWAYS, RunChecks::supersededRunsReleased),
    NO_BAD_RUN_IS_RELEASED(Due.ALWAYS, RunChecks::badRunsReleased),
    NO_SOUND_RUN_IS_HELD(Due.ALWAYS, RunChecks::soundRunsHeld),
    A_SLOT_STARTS_ONE_RUN(Due.ALWAYS, RunChecks::repeatedSlots),
    EVERY_RUN_IS_CLOSED(Due.AT_REST, RunChecks::unclosedRuns),
    KAFKA_HAS_EVERY_EVENT(Due.AT_REST, LogChecks::unsentEvents),
    EVERY_EVENT_IS_CONSUMED(Due.AT_REST, LogChecks::unconsumedEvents),
    OFFERS_FOLLOW_FROM_THE_RELEASED_RUNS(Due.AT_REST, DataChecks::offers),
    HISTORY_FOLLOWS_FROM_THE_RELEASED_RUNS(Due.AT_REST, DataChecks::history),
    THE_LIVE_SITE_MATCHES(Due.AT_REST, DataChecks::site),
    THE_SITE_SHOWED_WHOLE_RELEASES_IN_ORDER(Due.AT_REST, DataChecks::editions),
    ONLY_POISON_IS_PARKED(Due.AT_REST, LogChecks::wronglyParked),
    PARKED_RECORDS_HAVE_ALERTED(Due.AT_REST, AlertChecks::untoldParking),
    EVERY_HELD_RUN_HAS_ALERTED(Due.AT_REST, AlertChecks::untoldHolds);

    private enum Due {
        ALWAYS,
        AT_REST
    }

    private interface Check {
        Stream<String> breachesIn(Evidence evidence);
    }

    private final Due due;

    @SuppressWarnings("ImmutableEnumChecker") // Each is a static method.
    private final Check check;

    Invariant(Due due, Check check) {
        this.due = due;
        this.check = check;
    }

    /** Whether it may be broken for as long as the services are catching up. */
    boolean mayMend() {
        return due == Due.AT_REST;
    }

    List<String> breachesIn(Evidence evidence) {
        return check.breachesIn(evidence).toList();
    }
}
