package io.pricemill.acceptance.faults.checking;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the invariants are judged on: what the product holds, and what was seen from outside it. */
public record Evidence(Stored stored, Observed observed) {

    /**
     * One snapshot of the database.
     *
     * @param runs oldest first
     * @param scheduled the shop of each run that the schedule started
     * @param events each service's in the order of its log
     */
    public record Stored(
            List<Run> runs,
            List<String> scheduled,
            List<Logged> events,
            List<Consumed> inboxes,
            List<Parked> parked,
            List<OfferRow> offers,
            List<Point> history) {}

    /**
     * What the shops, Discord, the site's visitors and the test itself saw.
     *
     * @param witnessed every event as it was first read while the faults struck
     * @param superseded runs that were replaced before their last record was sent
     * @param poisons the digests of the records that no service can handle
     * @param editions the offers on the live site, each time that they were seen to differ
     */
    public record Observed(
            List<Visit> visits,
            List<Logged> witnessed,
            List<Long> superseded,
            List<String> poisons,
            List<Message> messages,
            List<List<OfferRow>> editions,
            List<Relayed> relayed) {
        List<OfferRow> site() {
            return editions.get(editions.size() - 1);
        }
    }

    /** A run, as {@code export runs} has it. */
    public record Run(
            String shop,
            long number,
            @Nullable Instant startedAt,
            @Nullable Instant finishedAt,
            @Nullable String outcome,
            @Nullable String reason) {
        boolean isReleased() {
            return "released".equals(outcome) || "partial".equals(outcome);
        }

        boolean isHeld() {
            return "held".equals(outcome);
        }

        @Override
        public String toString() {
            return "run %d of %s (%s%s)".formatted(number, shop, outcome, reason == null ? "" : ": " + reason);
        }
    }

    /**
     * An event in a service's log.
     *
     * @param run 0 if it is about none
     * @param digest of the whole row
     */
    public record Logged(
            String service,
            String id,
            long position,
            String stream,
            long sequence,
            String type,
            long run,
            String digest) {
        Relayed asRelayed() {
            return new Relayed(service, id, stream, sequence, type);
        }
    }

    /** An event in Kafka. */
    public record Relayed(String source, String id, String stream, long sequence, String type) {}

    /** How far a service has consumed a stream of another. */
    public record Consumed(String service, String source, String stream, long sequence) {}

    /** A parked record, with the digest of its bytes. */
    public record Parked(String service, String digest, String reason) {}

    /** An offer in the catalogue or on the site. */
    public record OfferRow(String shop, String id, String title, Terms terms, Instant seenAt) {
        OfferRow asPublished() {
            return new OfferRow(shop, id, title, terms, seenAt.truncatedTo(ChronoUnit.SECONDS));
        }
    }

    /** A point of history. */
    public record Point(String shop, String id, Instant at, Terms terms) {}

    /** A message that Discord took. */
    public record Message(Instant at, String text) {}

    /** What the shop served to a run. It has one visit at a time, and a repeated request for robots.txt begins another. */
    Optional<Visit> visitOf(Run run) {
        if (run.startedAt() == null || run.finishedAt() == null) {
            return Optional.empty();
        }
        return observed.visits().stream()
                .filter(visit -> visit.shop().equals(run.shop()))
                .filter(visit -> !visit.began().isBefore(run.startedAt()))
                .filter(visit -> !visit.began().isAfter(run.finishedAt()))
                .max(Comparator.comparing(Visit::began));
    }

    Stream<Run> releasedRuns() {
        return stored.runs().stream().filter(Run::isReleased);
    }
}
