package io.pricemill.acceptance.faults.checking;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.pricemill.acceptance.faults.checking.Evidence.Consumed;
import io.pricemill.acceptance.faults.checking.Evidence.Logged;
import io.pricemill.acceptance.faults.checking.Evidence.Parked;
import io.pricemill.acceptance.faults.checking.Evidence.Relayed;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Checks the services' event logs, and how they were consumed. */
final class LogChecks {
    /** What each service appends once for a run, in answer to one event of another. */
    private static final Set<String> REACTIONS = Set.of("crawl-queued", "catalogue-changed");

    private record StreamName(String service, String stream) {
        static StreamName of(Logged event) {
            return new StreamName(event.service(), event.stream());
        }
    }

    private record Reader(String service, String source) {}

    private LogChecks() {}

    static Stream<String> gaps(Evidence evidence) {
        Map<StreamName, Long> last = new HashMap<>();
        List<String> found = new ArrayList<>();
        for (Logged event : evidence.stored().events()) {
            long before = requireNonNullElse(last.put(StreamName.of(event), event.sequence()), 0L);
            if (event.sequence() != before + 1) {
                found.add(event + " follows number " + before);
            }
        }
        return found.stream();
    }

    /** The witness reads each log as the relay does, so an event that it passed over committed out of order. */
    static Stream<String> changedEvents(Evidence evidence) {
        Set<Logged> now = new LinkedHashSet<>(evidence.stored().events());
        Set<Logged> witnessed = new LinkedHashSet<>(evidence.observed().witnessed());
        Map<String, Long> readUpTo = witnessed.stream().collect(toMap(Logged::service, Logged::position, Math::max));
        return Stream.concat(
                witnessed.stream().filter(event -> !now.contains(event)).map(event -> event + " changed or vanished"),
                now.stream()
                        .filter(event -> event.position() <= readUpTo.getOrDefault(event.service(), 0L))
                        .filter(event -> !witnessed.contains(event))
                        .map(event -> event + " appeared behind later events"));
    }

    static Stream<String> uncommittedEvents(Evidence evidence) {
        Set<Relayed> committed = committed(evidence).collect(toSet());
        return evidence.observed().relayed().stream()
                .filter(event -> !committed.contains(event))
                .map(event -> event + " is in no log");
    }

    static Stream<String> unsentEvents(Evidence evidence) {
        Set<Relayed> relayed = Set.copyOf(evidence.observed().relayed());
        return committed(evidence).filter(event -> !relayed.contains(event)).map(event -> event + " is not in Kafka");
    }

    private static Stream<Relayed> committed(Evidence evidence) {
        return evidence.stored().events().stream().map(Logged::asRelayed);
    }

    static Stream<String> repeatedEffects(Evidence evidence) {
        return evidence.stored().events().stream()
                .filter(event -> REACTIONS.contains(event.type()))
                .map(event -> "the %s appended %s for run %d".formatted(event.service(), event.type(), event.run()))
                .collect(groupingBy(effect -> effect, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .filter(effect -> effect.getValue() > 1)
                .map(effect -> effect.getKey() + " " + effect.getValue() + " times");
    }

    static Stream<String> unconsumedEvents(Evidence evidence) {
        Set<Consumed> consumed = Set.copyOf(evidence.stored().inboxes());
        Map<StreamName, Long> heads =
                evidence.stored().events().stream().collect(toMap(StreamName::of, Logged::sequence, Math::max));
        return consumed.stream()
                .map(each -> new Reader(each.service(), each.source()))
                .distinct()
                .flatMap(reader -> atTheEnd(reader, heads))
                .filter(due -> !consumed.contains(due))
                .map(due -> "the %s is not at event %d of the %s's %s"
                        .formatted(due.service(), due.sequence(), due.source(), due.stream()));
    }

    private static Stream<Consumed> atTheEnd(Reader reader, Map<StreamName, Long> heads) {
        return heads.entrySet().stream()
                .filter(head -> head.getKey().service().equals(reader.source()))
                .map(head -> new Consumed(reader.service(), reader.source(), head.getKey().stream(), head.getValue()));
    }

    static Stream<String> wronglyParked(Evidence evidence) {
        List<String> poisons = evidence.observed().poisons();
        List<Parked> parked = evidence.stored().parked();
        return Stream.concat(
                parked.stream().filter(each -> !poisons.contains(each.digest())).map(each -> each + " is no poison"),
                poisons.stream()
                        .filter(poison -> parked.stream().map(Parked::digest).noneMatch(poison::equals))
                        .map(poison -> "the poison " + poison + " is not parked"));
    }
}
